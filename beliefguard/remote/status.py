"""A server's refusal, as it came."""

import re


class StatusError(Exception):
    def __init__(self, status: int, body: bytes, retry_after: str | None = None) -> None:
        super().__init__(status)  # not the body, which may echo the key
        self.status = status
        self.body = body
        self.retry_after = retry_after

    def says(self, pattern: str) -> bool:
        return re.search(pattern, self.body[:4096].decode(errors="replace"), re.I) is not None

    @property
    def may_pass(self) -> bool:
        # 424 is TGI's failed generation.
        return self.status in (408, 409, 424, 425, 429) or (
            self.status >= 500 and self.status != 501
        )

    @property
    def denies_key(self) -> bool:
        # A key that only lacks the scope of one route is still a good key.
        return self.status == 401 and not self.says("missing scopes")

    @property
    def lacks_chat_template(self) -> bool:
        return self.says(
            r"template not found|not a chat model|(no|provide a|have a) chat.template"
            r"|chat.template is not set"
        )
