"""The ways that people save a text again, each giving bytes."""

import codecs
import re


def _each_line(change):
    return lambda text: "".join(f"{change(line)}\n" for line in text.splitlines()).encode()


def _mixed_line_ends(text):
    lines = enumerate(text.splitlines())
    return "".join(line + ("\r\n" if number % 2 else "\n") for number, line in lines).encode()


def _padded_table(text):
    rows = [line.split(";") for line in text.replace(",", ";").splitlines()]
    width = max(map(len, rows)) + 2
    return "".join(";".join(row + [""] * (width - len(row))) + "\r\n" for row in rows).encode()


def _quoted(line):
    return '"' + line.replace('"', '""') + '"' if "," in line or '"' in line else line


RESAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "mixed line ends": _mixed_line_ends,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: f"# Problème n° 3 – l’été\n{text}".encode("cp1252", "replace"),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "latin-1 no-break spaces": lambda text: text.replace(" ", "\xa0").encode("latin-1", "replace"),
    "trailing spaces": _each_line(lambda line: line + "   "),
    "trailing tab": _each_line(lambda line: line + "\t"),
    "trimmed": _each_line(str.rstrip),
    "blank lines around": lambda text: f"\n\n{text}\n\n\n".encode(),
    "title": lambda text: f"Futoshiki no. 12, 5x5 (hard)\n{text}".encode(),
    "underlined title": lambda text: f"Grille du 3 décembre\n--------\n\n{text}".encode(),
    "notes": lambda text: f"{text.rstrip(chr(10))}\nSolved in 12 minutes.\nSource: me\n".encode(),
    "notes apart": lambda text: f"{text}\n\nTaken from page 4\n".encode(),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "semicolons": lambda text: text.replace(",", ";").encode(),
    "semicolons for spaces": lambda text: re.sub(r"(?<=\d) (?=-?\d)", ";", text).encode(),
    "padded table": _padded_table,
    "padded cells": lambda text: re.sub("([,;])", r" \1 ", text).encode(),
    "quoted lines": _each_line(_quoted),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
}
