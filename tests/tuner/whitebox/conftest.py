import pytest
import torch

from tests.support import victims


@pytest.fixture(scope="package", autouse=True)
def one_thread():
    """These models are too small to share out, and threads that spin crawl on a busy machine."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


@pytest.fixture(scope="package")
def reviewer(one_thread):
    return victims.reviewer()


@pytest.fixture(scope="package")
def answerer(one_thread):
    return victims.answerer()
