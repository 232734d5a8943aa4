"""The messages as their files hold them, and as the code asks for them."""

import ast
import re
from collections import defaultdict
from functools import cache
from itertools import product
from pathlib import Path

from fluent.syntax import ast as ftl
from fluent.syntax import parse

from bot.locales import ENGLISH, Words
from bot.model.refusal import Reason
from bot.rules.cards import RANKS

ROOT = Path(__file__).parents[2]
LOCALES = ROOT / "bot" / "locales"
FOLDERS = sorted({file.parent.name for file in LOCALES.glob("*/*.ftl")})
WHOLE = ["de", "en", "es", "fr", "pt-BR", "ru"]
"""These must have every message. Any other folder may leave some to English."""
COUNTS = (0, 1, 2, 5, 11, 21, 1000)
PLURALS = {"zero", "one", "two", "few", "many", "other"}


@cache
def files(language):
    return {
        file.name: parse(file.read_text("utf-8"), with_spans=False).body
        for file in sorted((LOCALES / language).glob("*.ftl"))
    }


@cache
def messages(language):
    entries = (entry for body in files(language).values() for entry in body)
    return {entry.id.name: entry for entry in entries if isinstance(entry, ftl.Message)}


def nodes(node, kind):
    """Every node of a kind, at any depth."""
    if isinstance(node, kind):
        yield node
    if isinstance(node, list | ftl.BaseNode):
        for child in node if isinstance(node, list) else vars(node).values():
            yield from nodes(child, kind)


def variables(node):
    return {reference.id.name for reference in nodes(node, ftl.VariableReference)}


def shown(message):
    """The variables that are printed, as against those that only choose a variant."""
    printed = [place.expression for place in nodes(message, ftl.Placeable)]
    return variables([each for each in printed if not isinstance(each, ftl.SelectExpression)])


def mentioned(message):
    """The commands that it mentions."""
    return {argument.value for argument in _given_to("COMMAND", message)}


def _given_to(function, message):
    calls = nodes(message, ftl.FunctionReference)
    return [call.arguments.positional[0] for call in calls if call.id.name == function]


def variants(message):
    """For each variable that chooses a variant, the keys that it chooses among."""
    found = defaultdict(set)
    for select in nodes(message, ftl.SelectExpression):
        for name in variables(select.selector):
            found[name] |= {
                variant.key.name if isinstance(variant.key, ftl.Identifier) else int(variant.key.value)
                for variant in select.variants
            }
    return found


@cache
def renderings(language, key):
    """The message with every mix of its variants and the counts. Other variables are all 1000.

    A command reads the same whether or not a bot has started in this process.
    """
    message, say = messages(language).get(key) or messages(ENGLISH)[key], Words(language)
    values = {name: [1000] for name in variables(message)}
    values |= {name: [*COUNTS, 1.5, *keys - PLURALS] for name, keys in variants(message).items()}
    values |= {name: list(RANKS) for name in variables(_given_to("RANK", message))}
    said = (say(key, **dict(zip(values, mix, strict=True))) for mix in product(*values.values()))
    return {re.sub(r"</(\w+):\d+>", r"`/\1`", text) for text in said}


@cache
def source_nodes():
    paths = [path for package in ("bot", "cogs") for path in sorted((ROOT / package).rglob("*.py"))]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def called(node):
    """The last name of what a call calls: `say` for `reply.say(...)`."""
    return isinstance(node, ast.Call) and getattr(node.func, "attr", getattr(node.func, "id", None))


def calls(*names):
    return [node for node in source_nodes() if called(node) in names]


def literal_keys(node):
    """The keys that an argument spells out: `"key"`, `Reason.REASON`, or either arm of a conditional."""
    match node:
        case ast.Constant(str(key)):
            return [key]
        case ast.Attribute(ast.Name("Reason"), reason):
            return [f"no-{Reason[reason]}"]
        case ast.IfExp(_, first, second):
            return literal_keys(first) + literal_keys(second)
    return []


def keys_within(node):
    """The literal keys said anywhere inside an expression."""
    said = [each for each in ast.walk(node) if called(each) in ("say", "text") and each.args]
    return [key for call in said for key in literal_keys(call.args[0])]


@cache
def passed():
    """For each key that the code spells out, the variables that every such call passes."""
    found = {}
    for call in calls("say", "text", "Refusal"):
        names = {keyword.arg for keyword in call.keywords}
        for key in literal_keys(call.args[0]) if call.args else []:
            given = variables(messages(ENGLISH).get(key)) | names if None in names else names
            found[key] = found.get(key, given) & given
    return found
