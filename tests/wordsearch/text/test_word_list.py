"""Lists of words, and of words with clues, as teachers have them."""

import json
from itertools import product

import pytest

from wordsearch import InputError, parse_puzzle
from wordsearch.text.word_list import is_word_list, read_word_list
from wordsearch.worksheets.make_form import give_aways, rows_of, text_of_rows

PAIRS = (
    ("moat", "a ditch, full of water"),
    ("draw bridge", "it lifts to keep people out"),
    ("turret", "a small tower"),
    ("keep", "the strongest part: hard to take"),
)


def each(template, between="\n"):
    return between.join(template.format(*pair, n) for n, pair in enumerate(PAIRS, 1))


WITH_CLUES = [
    *map(each, ["{}\t{}", "{}: {}", "{} - {}", "{} – {}", "{}—{}", "{} = {}", "{} -> {}", "{}|{}"]),
    *map(each, ["{}///{}", "{} ~ {}", "{};{}", "{},{}", '{},"{}"', "{}   {}", "{} ({})", "{}-{}"]),
    *map(each, ["{2}. {0}: {1}", "• {} - {}", "- **{}**: {}", "**{}** {}", "{2}\t{0}\t{1}"]),
    *map(
        each, ["{} (n.) {}", "{} [noun] - {}", "{} (n): {}", "{}\tn.\t{}", "{1}\t{0}", "\t{}\t{}"]
    ),
    *map(each, ["{}\n{}", "{}\n  {}", "{}\n: {}\n", "{}\n{}\n", "{2}. {0}\n   - {1}", "{}:\n{}"]),
    *map(each, ["{2}-{0}: {1}", "({2}) {0} = {1}", "## {}\n{}\n", "Word: {}\nMeaning: {}\n"]),
    each("Begriff: {}\nErklärung: {}"),
    "Słowo;Znaczenie\n" + each("{};{}"),
    "СЛОВО\tЗНАЧЕНИЕ\n" + each("{}\t{}"),
    each("{}\t{}", ";"),
    each("{}\t{}", "\n\n"),
    "#separator:tab\n#html:true\n#deck column:1\n" + each("Castles\t<b>{}</b>\t{}<br>"),
    "Term,Definition\n" + each('{},"{}"').replace("full of", "full\nof"),
    "Castle part\tWhat it is\n" + each("{}\t{}"),
    "No.;Meaning;Vocabulary\n" + each("{2};{1};{0}"),
    "| Part | Use |\n|---|---|\n" + each("| {} | {} |"),
    "Name: ______\nLearn these words for the test on Friday.\n"
    + each("{}: {}")
    + "\nGood luck to you all!",
    each("{}: {}").replace("turret", "\nInside the walls\nturret"),
    each("{} - {}").replace("turret", "Week 2\nturret"),
    each("{}: {}").replace("keep people", "keep\n   people"),
    json.dumps(dict(PAIRS)),
    json.dumps([{"term": word, "definition": clue} for word, clue in PAIRS]),
]


@pytest.mark.parametrize("text", WITH_CLUES)
def test_lists_with_clues(text):
    listed = read_word_list(text)
    assert (listed.entries, listed.clues, listed.title) == (tuple(dict(PAIRS)), PAIRS, "")


@pytest.mark.parametrize("heading", ["Castles\n", "# Castles\n\n", "Castles\t\nWord\tClue\n"])
def test_the_line_above_a_table_is_its_title(heading):
    listed = read_word_list(heading + each("{}\t{}"))
    assert (listed.title, listed.clues) == ("Castles", PAIRS)


@pytest.mark.parametrize("parting", ["\t", ",", ", ", " - ", ": ", ";"])
def test_one_word_translations_are_clues(parting):
    pairs = (("perro", "dog"), ("gato", "cat"), ("caballo", "horse"), ("oveja", "sheep"))
    text = "\n".join(map(parting.join, pairs))
    assert (
        read_word_list(text).clues
        == read_word_list(f"Spanish{parting}English\n{text}").clues
        == pairs
    )
    assert read_word_list(text, column=2).clues == tuple(pair[::-1] for pair in pairs)
    with pytest.raises(InputError, match="no column 3: the list has 2 columns"):
        read_word_list(text, column=3)


@pytest.mark.parametrize(
    "text",
    [
        "t-shirt\nyo-yo\nx-ray\nwell-known",
        "cat\tdog\nhen\tfox\nowl\tbat",
        "cat   dog   emu\nhen   fox   owl",
        "date\nclass\nname\nlevel",
        "don't\ncan't\nwon't",
        "1066\n1492\n1969",
    ],
)
def test_words_alone_are_never_taken_for_clues(text):
    assert read_word_list(text)[::3] == (tuple(text.split()), ())


def test_phrases_are_not_taken_for_the_clues_of_words_above_them():
    words = ("Peru", "United Arab Emirates", "Chad", "Papua New Guinea", "Mali", "Togo", "Cuba")
    assert read_word_list("\n".join(words)).entries == words


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("cat\nice cream\ndog", ""),
        ("1-cat\n2-ice cream\n3-dog", ""),
        ("1.- cat\n2.- ice cream\n3.- dog", ""),
        ("(1) cat\n(2) ice cream\n(3) dog", ""),
        ("#1 cat\n#2 ice cream\n#3 dog", ""),
        ("1. cat 2. ice cream\n3. dog", ""),
        (
            "Dear parents,\n\nThese are the words for\nFriday's test. Do help.\n\n"
            "cat\nice cream\ndog\n\nThanks!",
            "",
        ),
        ("cat\nice cream\ndog\n\nHomework: write each twice", ""),
        ("\ufeffcat, ice cream,\r\ndog\r\n", ""),
        ("Week 3 spellings\ncat\nice cream\ndog", "Week 3 spellings"),
        ("Treats\n\ncat\nice cream\ndog", "Treats"),
        ("Treats\n1. cat\n2. ice cream\n3. dog\nTest on Friday!\nName: ____", "Treats"),
        ("• cat\n\n• ice cream\n\n• dog\n\n• Cat", ""),
        ("cat - a pet\nice cream - cold, sweet and soft as snow\ndog - barks", ""),
        ("Pets:\ncat\tice cream\tdog", "Pets"),
        ('word\n"cat",,\n"ice cream",,\ndog', ""),
        ('"Word"\n"cat"\n"ice cream"\n"dog"', ""),
        ("sep=,\n# Source: my class\nword\ncat\nice cream\ndog", ""),
        ("Our treats\n\nWords\ncat\nice cream\ndog", "Our treats"),
        ("Our treats,\nWord,Remark\ncat,checked\nice cream,\ndog,checked", "Our treats"),
        ('No;Clue;Word\n1;"Purrs; sleeps";cat\n2;Cold;ice cream\n3;Barks;dog', ""),
        ("Term\tDefinition\ncat\tA pet\nice cream\tA treat\ndog\tA friend", ""),
        ("Term,Word\nautumn,cat\nautumn,ice cream\nspring,dog", ""),
        ("| Word | Clue |\n|---|---|\n| cat | pet |\n| ice cream | cold |\n| dog | pal |", ""),
        ("Word,Clue,Word,Clue\ncat,pet,ice cream,cold\ndog,pal", ""),
        ('{"words": ["cat", "ice cream", "dog"]}', ""),
        ("# Treats\n## Pets\n- cat\n\n## Cold\n- ice cream\n- dog", "Treats"),
        ("Week 1\ncat\nice cream\nWeek 2\ndog", "Week 1"),
        ("cat (n.)\nice cream (noun)\ndog (n., v.)", ""),
        ("Treats\n\nFind all of these words in the grid.\ncat\nice cream\ndog", "Treats"),
        ("Pets: cat, ice cream\nMore: dog, cat", ""),
        ('XY\n#\ncat "ice cream" dog', ""),
    ],
)
def test_lists_as_people_write_them(text, title):
    assert read_word_list(text)[:2] == (("cat", "ice cream", "dog"), title)


def test_a_plain_list_loses_nothing():
    for text in ("answer, because\nterm, which", "cat, dog\nword, emu\nfox, hen", "cat\nword\ndog"):
        assert read_word_list(text).entries == tuple(text.replace(",", "").split())


def test_a_list_is_told_from_a_grid_with_a_faulty_row():
    assert read_word_list("cat dog emu").entries == ("cat", "dog", "emu")
    assert is_word_list("because\nfriend\npeople\nschool") and is_word_list("кот\nсобака\nмышь")
    assert not is_word_list("QWER\nZXC\nASDF\nPLMK") and not is_word_list("A B C\nD E\nF G H")


@pytest.mark.parametrize(
    "rows",
    [[], [("kind words", ""), ("day one", ""), ("1. FC", '2**3, "or" <b>so</b> &amp;'), *PAIRS]],
)
def test_a_checked_table_is_taken_as_it_is(rows):
    assert rows_of(read_word_list(text_of_rows(rows))) == rows


def test_a_checked_table_can_be_added_to_as_text():
    assert rows_of(read_word_list(text_of_rows(PAIRS) + "gate")) == [*PAIRS, ("gate", "")]


def test_short_clues_are_clues():
    listed = read_word_list("cat\tan animal\ndog\ta pet\nfish\tswims")
    assert (listed.entries, len(listed.clues)) == (("cat", "dog", "fish"), 3)


@pytest.mark.parametrize("text", ["unit rate\nratio\npercent", "1066\n100\ncat\ndog"])
def test_an_entry_may_look_like_a_heading_or_a_row_number(text):
    assert list(read_word_list(text).entries) == text.splitlines()


def test_a_numbered_line_is_an_entry_whatever_parts_it():
    text = each("{2}. {0} - {1}").replace("turret -", "turret:")
    assert read_word_list(
        text.replace("keep people out", "keep the people of the town out")
    ).entries == tuple(dict(PAIRS))


def test_a_clue_that_has_its_own_word_is_named():
    warning = give_aways(read_word_list("cat: a Cat is a pet\nhen: it lays eggs, then clucks"))
    assert "cat" in warning and "hen" not in warning


def test_a_short_first_row_with_capitals_is_no_heading_among_its_like():
    rows = "Paris\tFrance\nRome\tItaly\nOslo\tNorway\nLima\tPeru"
    assert read_word_list(rows, column=1).entries == ("Paris", "Rome", "Oslo", "Lima")


@pytest.mark.parametrize("text", ["ice cream", "- ice cream", "1. ice cream"])
def test_a_lone_phrase_is_one_entry(text):
    assert read_word_list(text).entries == ("ice cream",)


def test_a_table_with_only_a_heading_has_no_words():
    assert read_word_list("Word,Clue\n").entries == ()


def test_a_word_may_be_called_as_a_form_s_field_is_and_a_clue_may_look_like_markup():
    pairs = (("name", "what you are called"), ("bold", "written <b>so</b>"), ("level", "flat"))
    listed = read_word_list("Name: ____\n" + "\n".join(map(": ".join, pairs)))
    assert listed.clues == pairs


def test_a_slipped_comma_parts_words_and_a_heading_of_codes_is_none():
    listed = read_word_list("LYON, SAN MARINO. OSLO, ST. IVES")
    assert listed.entries == ("LYON", "SAN MARINO", "OSLO", "ST. IVES")
    listed = read_word_list("en,de\nwindow,das Fenster\nchair,der Stuhl\ndoor,die Tür")
    assert listed.entries == ("window", "chair", "door")


@pytest.mark.parametrize("text", [text for text in WITH_CLUES if text[0] not in "#[{"][::3])
def test_solving_reads_a_list_as_making_does(text):
    grid = "MOATXQZKEEP\nDRAWBRIDGEJ\nTURRETVQXZW"
    assert parse_puzzle(grid, text).entries == tuple(dict(PAIRS))


def test_a_list_on_one_long_line_loses_no_word():
    words = ["".join(parts) + "ingly" for parts in product("bcdfghjk", "aeiou", "lmnpr", "aeiou")]
    assert list(read_word_list(", ".join(words)).entries) == words
