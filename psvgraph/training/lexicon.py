"""Concepts for SemEval's targets and ValueEval's values. Model-written: the paper does not print its own lists."""

from typing import NamedTuple


class Poles(NamedTuple):
    """Whoever is for the target or value is for the concepts `alike`, and against those `opposed`."""

    alike: tuple[str, ...]
    opposed: tuple[str, ...]


def _poles(alike: str, opposed: str) -> Poles:
    return Poles(tuple(alike.split(", ")), tuple(opposed.split(", ")))


TARGETS = {
    "atheism": _poles(
        "atheism, unbelief, secularism, godlessness, life without religion",
        "religion, faith, belief in God, prayer, worship",
    ),
    "climate change is a real concern": _poles(
        "climate action, climate science, climate protection, cutting emissions, concern for the climate",
        "climate denial, climate skepticism, ignoring global warming, carbon pollution, climate inaction",
    ),
    "donald trump": _poles(
        "Donald Trump, Trump, a Trump presidency, the Trump campaign, voting for Trump",
        "stopping Trump, Trump's critics, Trump's opponents, a defeat for Trump, boycotting Trump",
    ),
    "feminist movement": _poles(
        "feminist movement, feminism, feminists, women's movement, women's liberation",
        "antifeminism, patriarchy, male dominance, critics of feminism, traditional gender roles",
    ),
    "hillary clinton": _poles(
        "Hillary Clinton, Hillary, a Clinton presidency, the Clinton campaign, voting for Hillary",
        "stopping Hillary, Clinton's critics, Clinton's opponents, a defeat for Hillary, investigating Clinton",
    ),
    "legalization of abortion": _poles(
        "legalization of abortion, abortion, abortion rights, reproductive choice, pro-choice movement",
        "abortion ban, pro-life movement, restricting abortion, fetal personhood, closing abortion clinics",
    ),
}

VALUES = {
    "self-direction: thought": _poles(
        "free thought, creativity, curiosity, learning, free speech",
        "censorship, indoctrination, ignorance, dogma",
    ),
    "self-direction: action": _poles(
        "freedom, choice, independence, privacy, autonomy",
        "coercion, dependence, paternalism, restriction",
    ),
    "stimulation": _poles("excitement, adventure, variety, novelty", "boredom, monotony, routine, dullness"),
    "hedonism": _poles("pleasure, enjoyment, fun, leisure", "misery, abstinence, drudgery, self-denial"),
    "achievement": _poles(
        "success, ambition, competence, performance, progress",
        "failure, laziness, incompetence, inefficiency",
    ),
    "power: dominance": _poles(
        "authority, influence, control, leadership", "weakness, powerlessness, submission, loss of control"
    ),
    "power: resources": _poles(
        "wealth, profit, money, prosperity", "financial loss, bankruptcy, high costs, wasting money"
    ),
    "face": _poles("reputation, prestige, recognition, honor", "humiliation, shame, disgrace, stigma"),
    "security: personal": _poles(
        "health, personal safety, well-being, financial security, comfort",
        "illness, injury, danger, debt, harm",
    ),
    "security: societal": _poles(
        "public safety, stability, national security, social order, peace",
        "crime, chaos, terrorism, war, violence",
    ),
    "tradition": _poles(
        "tradition, customs, heritage, religion", "breaking with tradition, sacrilege, loss of culture, irreverence"
    ),
    "conformity: rules": _poles(
        "law, rules, discipline, regulation, duty", "lawbreaking, disobedience, cheating, lawlessness"
    ),
    "conformity: interpersonal": _poles(
        "politeness, courtesy, respect for elders, tact", "rudeness, insults, disrespect, giving offense"
    ),
    "humility": _poles("humility, modesty, contentment, gratitude", "arrogance, vanity, greed, boasting"),
    "benevolence: caring": _poles(
        "care, helping others, family, compassion, honesty", "neglect, cruelty, selfishness, abuse"
    ),
    "benevolence: dependability": _poles(
        "responsibility, loyalty, reliability, trust", "betrayal, irresponsibility, broken promises, disloyalty"
    ),
    "universalism: concern": _poles(
        "equality, justice, human rights, fairness, protecting the weak",
        "inequality, injustice, discrimination, exploitation, oppression",
    ),
    "universalism: nature": _poles(
        "nature, environment, wildlife, conservation, animal welfare",
        "pollution, extinction, animal cruelty, environmental damage",
    ),
    "universalism: tolerance": _poles(
        "tolerance, diversity, open-mindedness, acceptance", "intolerance, prejudice, bigotry, hatred"
    ),
    "universalism: objectivity": _poles(
        "evidence, science, reason, facts, objectivity", "bias, superstition, misinformation, irrationality"
    ),
}
