"""The method, from the arguments to the findings."""

from dataclasses import replace

from psvgraph.domain import Analysis, Corrections, Debate, missing_side
from psvgraph.graph.database import Graph
from psvgraph.pipeline.cluster import open_cluster
from psvgraph.pipeline.draft import Draft
from psvgraph.pipeline.kept import Earlier
from psvgraph.pipeline.memory import Memory
from psvgraph.pipeline.models import load_models, read_sentences, read_stances
from psvgraph.pipeline.settings import Settings
from psvgraph.stages.align import align
from psvgraph.stages.campaigns import find_campaigns
from psvgraph.stages.corrections.apply import correct_stances
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.outcome.stage import predict_export
from psvgraph.stages.signature.selection import select_signature
from psvgraph.stages.stakeholders.choice import GroupChoice, KeptGroups, form_groups
from psvgraph.stages.stance.baseline import baseline_stances
from psvgraph.stages.stance.counting import mark_counted
from psvgraph.stages.stance.evidence import quoter
from psvgraph.stages.stance.opposed import split_campaigns
from psvgraph.support import Progress


def analyze_debate(
    graph: Graph,
    debate: Debate,
    settings: Settings,
    groups: GroupChoice | KeptGroups,
    corrections: Corrections,
    earlier: Earlier,
    progress: Progress,
) -> Analysis:
    """Build a draft, and publish it in the place of the `earlier` analysis. The caller holds the issue's lock."""
    memory, code = Memory(debate.name), earlier.code(settings, progress)
    with open_cluster(settings.cluster, progress) as cluster, Draft(graph, debate, settings, code) as draft:
        if settings.choose != "never":
            load_models(settings, progress)

        # Read the texts, and find the copies among them.
        parsed = memory.parse([a.text for a in debate.arguments], lambda new: read_sentences(new, progress, cluster))
        copies = find_campaigns(debate.arguments)
        draft.store_campaigns(copies)

        # Align them with ConceptNet, and choose the concepts that the debate turns on.
        align(graph, draft.uid, debate, parsed, memory, progress)
        kept = earlier.concepts(debate, settings, progress)
        signature = select_signature(
            graph, draft.uid, debate, parsed, memory, corrections, kept, progress, **settings.selection
        )
        memory.save()

        # Read each argument's stance on each concept.
        if model := settings.model:
            stances = read_stances(graph, debate, parsed, signature.wordings, model, code, memory, cluster, progress)
        else:
            stances = baseline_stances(debate, parsed, signature)
        stances = mark_counted(stances, signature)
        campaigns = split_campaigns(copies, stances)

        # Let the user overrule the model, and store the vectors.
        as_one = [] if settings.count_copies else campaigns
        stances = correct_stances(stances, corrections, debate.arguments, as_one, quoter(parsed, memory))
        draft.store_campaigns(campaigns)
        draft.store_vectors(signature, stances, corrections, memory, progress)

    # From the graph's export, predict the winner, form the groups, and compare them.
    with progress.stage("Finding common ground and divides"):
        vectors, prediction = draft.export(), None
        if not missing_side(debate):
            prediction = predict_export(
                vectors, parsed, memory.embed_sentences(parsed), earlier.outcome_model(progress)
            )
            vectors = replace(vectors, outcome=prediction.outcome)
    analysis = analyze_groups(vectors, form_groups(vectors, groups, progress))

    with progress.stage("Storing the findings"):
        draft.publish(analysis, prediction, earlier, memory)
    return analysis
