"""The choices that last between launches."""

from boggle.rules import DEFAULT_RULES, RULES
from boggle.solving.choices import Choices
from boggle.solving.solver import DEFAULT_DICTIONARY
from boggle.state.listing import ORDERS
from wordsearch.common.dictionary import ACCENTS
from wordsearch.state.store import Preferences, Setting

RULES_NAME = Setting("boggle_rules", DEFAULT_RULES, lambda name: name in RULES)
DICTIONARY = Setting("boggle_dictionary", DEFAULT_DICTIONARY)
ACCENTS_PLAYED = Setting("boggle_accents", ACCENTS[0], lambda way: way in ACCENTS)
MIN_LENGTH = Setting("boggle_min_length", 0, lambda length: length >= 0)  # 0: as the rules say
PLAIN_Q = Setting("boggle_plain_q", False)
FAMILY = Setting("boggle_family", True)
EVERYDAY_ONLY = Setting("boggle_everyday_only", False)
ORDER = Setting("boggle_order", ORDERS[0], lambda order: order in ORDERS)
POINTS_ORDER = Setting("boggle_points_order", "Score", ORDER.fits)  # under letter values
AT_LEAST = Setting("boggle_at_least", 1, lambda words: words > 0)
MINUTES = Setting("boggle_minutes", 3, lambda minutes: minutes >= 0)  # 0: no limit


def choices_in(preferences: Preferences, name: str) -> Choices:
    """The choices under some rules. The players' own shortest word goes with their usual rules."""
    min_length = preferences.get(MIN_LENGTH) if name == preferences.get(RULES_NAME) else 0
    rules = RULES[name].adjusted(min_length, preferences.get(PLAIN_Q))
    dictionary, family = preferences.get(DICTIONARY), preferences.get(FAMILY)
    accents = preferences.get(ACCENTS_PLAYED)
    return Choices(dictionary, name, rules.min_length, not rules.q_is_qu, family, accents)
