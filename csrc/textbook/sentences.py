"""Prints sentences.h, the catalogue's English trace as a C table."""

import json

from futoshiki.catalogue import topic


def table(kind: str) -> list[str]:
    entries = (
        f"    [FUT_{name.upper().replace('.', '_').replace('-', '_')}] = {json.dumps(sentence)},"
        for name, sentence in topic("en", "trace").items()
        if name.startswith(f"{kind}.") and name != "cause.by-rule"
    )
    return [f"static const char *const {kind}_sentences[] = {{", *entries, "};"]


print(
    "/* Generated from futoshiki/catalogue/en:",
    " *     python csrc/textbook/sentences.py > csrc/textbook/sentences.h */",
    "/* clang-format off */",
    f"#define CELL_SENTENCE {json.dumps(topic('en', 'grammar')['cell'])}",
    f"#define BY_RULE_SENTENCE {json.dumps(topic('en', 'trace')['cause.by-rule'])}",
    *table("event"),
    *table("cause"),
    sep="\n",
)
