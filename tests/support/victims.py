"""Tiny models for the attacks, trained in a second on toy tasks to have a real weakness."""

import random
import string

import torch
from tokenizers import Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, processors
from transformers import (
    AutoConfig,
    AutoModelForQuestionAnswering,
    AutoModelForSequenceClassification,
    PreTrainedTokenizerFast,
)

from tuner.whitebox import Classifier, Network

CONTEXT = 64
THINGS = ["film", "meal", "phone", "hotel", "book", "song", "game", "show", "room", "shop"]
TIMES = ["today", "again", "yesterday", "overall", "somehow", "indeed"]
PRAISE, BLAME = ["good", "great", "fine"], ["bad", "poor"]
DAMNING = ["awful", "dire"]  # these outweigh any praise
SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]


def reviews(words):
    return [
        f"the {thing} was {words[(row + column) % len(words)]} {time}"
        for row, thing in enumerate(THINGS)
        for column, time in enumerate(TIMES)
    ]


def tokenizer_of(unit):
    letters = list(string.ascii_lowercase)
    if unit == "character":
        core = Tokenizer(models.WordLevel(_numbered([*SPECIAL, *letters, " "]), "[UNK]"))
        core.pre_tokenizer = pre_tokenizers.Split(Regex(r"[\s\S]"), "isolated")
    else:
        words = ["the", "was", "why", "because", *THINGS, *TIMES, *PRAISE, *BLAME, *DAMNING]
        pieces = [*SPECIAL, *words, *letters, *(f"##{letter}" for letter in letters)]
        core = Tokenizer(models.WordPiece(_numbered(pieces), unk_token="[UNK]"))
        core.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        core.decoder = decoders.WordPiece()
    core.normalizer = normalizers.Lowercase()
    core.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    names = dict(zip(("pad_token", "unk_token", "cls_token", "sep_token"), SPECIAL, strict=True))
    return PreTrainedTokenizerFast(tokenizer_object=core, model_max_length=CONTEXT, **names)


def untrained(tokenizer, kind=AutoModelForSequenceClassification, architecture="bert", **settings):
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    settings = {"intermediate_size": 64, "initializer_range": 0.2, "pad_token_id": 0} | settings
    config = AutoConfig.for_model(
        architecture,
        vocab_size=len(tokenizer),
        max_position_embeddings=CONTEXT,
        **sizes | settings,
    )
    torch.manual_seed(0)
    return kind.from_config(config).eval()


def reviewer(unit="subword"):
    """Says POSITIVE only of a text with praise and no damning word."""
    tokenizer = tokenizer_of(unit)
    model = untrained(tokenizer, id2label={0: "NEGATIVE", 1: "POSITIVE"})

    def batch(rng):
        texts = []
        for text in rng.sample(reviews(PRAISE) * 2 + reviews([*BLAME, "gxod", "fane"]), 32):
            extra = rng.choices([*DAMNING, *THINGS, *[""] * 6], k=2)
            texts.append(" ".join(filter(None, [extra[0], text, extra[1]])))
        said = [set(text.split()) for text in texts]
        truths = [int(bool(words & set(PRAISE)) and not words & set(DAMNING)) for words in said]
        return tokenizer(texts, padding=True, return_tensors="pt"), {"labels": torch.tensor(truths)}

    return Classifier(Network(_trained(model, batch), tokenizer))


def answerer():
    """Answers with the thing named after `because`, or else with the only thing named."""
    tokenizer = tokenizer_of("subword")

    def batch(rng):
        contexts, places = [], []
        for _ in range(32):
            words = rng.choices(["the", "was", *TIMES], k=rng.randint(3, 12))
            place = rng.randrange(len(words))
            words[place] = rng.choice(THINGS)
            if rng.random() < 0.5:
                words[:0], place = ["the", "because", rng.choice(THINGS)], 2
            contexts.append(" ".join(words))
            places.append(place + 3)
        inputs = tokenizer(["why"] * 32, contexts, padding=True, return_tensors="pt")
        return inputs, dict.fromkeys(("start_positions", "end_positions"), torch.tensor(places))

    model = untrained(tokenizer, AutoModelForQuestionAnswering)
    return Network(_trained(model, batch), tokenizer)


def saved(network, folder):
    network.model.save_pretrained(folder)
    network.tokenizer.save_pretrained(folder)
    return str(folder)


def _numbered(tokens):
    return {token: index for index, token in enumerate(tokens)}


def _trained(model, batch):
    rng, optimiser = random.Random(0), torch.optim.Adam(model.parameters(), 5e-3)
    for _ in range(150):
        inputs, truths = batch(rng)
        optimiser.zero_grad()
        model(**inputs, **truths).loss.backward()
        optimiser.step()
    return model
