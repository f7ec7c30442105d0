"""The method, from the arguments to the findings."""

from dataclasses import replace

from psvgraph.domain import Analysis, Corrections, Debate, missing_side, people_of
from psvgraph.graph.database import Graph
from psvgraph.pipeline.cluster import open_cluster
from psvgraph.pipeline.draft import Draft
from psvgraph.pipeline.kept import Earlier
from psvgraph.pipeline.memory import Memory
from psvgraph.pipeline.models import load_models, parse_debate, read_stances
from psvgraph.pipeline.points import Matching, known_matches, sources_of
from psvgraph.pipeline.settings import Settings
from psvgraph.stages.align import align
from psvgraph.stages.campaigns import find_campaigns
from psvgraph.stages.corrections.apply import correct_stances
from psvgraph.stages.findings.separators import find_separators
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.outcome.stage import predict_export
from psvgraph.stages.points.denials import without_denied
from psvgraph.stages.points.selection import confirmed, select_points
from psvgraph.stages.signature.selection import select_signature
from psvgraph.stages.stakeholders.choice import GroupChoice, KeptGroups, form_groups
from psvgraph.stages.stance.baseline import baseline_stances
from psvgraph.stages.stance.counting import LOCAL, OTHERS, mark_counted
from psvgraph.stages.stance.evidence import quoter
from psvgraph.stages.stance.local import local_model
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
    with open_cluster(settings.cluster, progress) as cluster, Draft(graph, debate, settings, earlier, code) as draft:
        if settings.choose != "never":
            load_models(settings, progress)

        # Read the texts, and find the copies among them.
        parsed = parse_debate(debate, memory, progress, cluster)
        copies = find_campaigns(debate.arguments)
        draft.store_campaigns(copies)

        # Align them with ConceptNet, and choose the concepts that the debate turns on.
        align(graph, draft.uid, debate, parsed, memory, progress, way=settings.alignment)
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
        stances = mark_counted(stances, signature, LOCAL if model is local_model() else OTHERS)

        # Find the points that people make, and read who makes each.
        keep, matching = earlier.keeps_points(settings, kept), Matching(debate, parsed, copies, memory, progress)
        chosen = select_points(
            debate, parsed, copies, settings.points, corrections.points, earlier.points, keep, memory.tuned, progress
        )
        known = known_matches(graph, earlier, draft.points_code) if kept else {}
        chosen, said = confirmed(chosen, matching.read(list(chosen.offered), known, cluster), debate)
        campaigns = split_campaigns(copies, stances | said)

        # Let the user overrule the model, and store the vectors.
        as_one = [] if settings.count_copies else campaigns
        stances = correct_stances(stances, corrections, debate.arguments, as_one, quoter(parsed, memory))
        said = correct_stances(said, chosen.overrides, debate.arguments, as_one, quoter(parsed, memory.tuned))
        named = signature.named_by(corrections)
        points = matching.tie(sources_of(chosen, said), said, people_of(debate.arguments, as_one), named)
        subjects = {corrections.names.get(each.name, each.name) for each in signature.concepts if each.subject}
        stances = without_denied(stances, said, points, subjects)
        draft.store_campaigns(campaigns)
        draft.store_vectors(signature, stances, replace(corrections, points=chosen.overrides), memory, progress)
        draft.store_points(points, said, chosen.known)
        draft.link_points(points, progress)

    # From the graph's export, predict the winner, form the groups, and compare them.
    with progress.stage("Finding common ground and divides"):
        vectors, prediction = draft.export(), None
        vectors = replace(vectors, separators=find_separators(vectors))
        if not missing_side(debate):
            prediction = predict_export(
                vectors, parsed, memory.embed_sentences(parsed), earlier.outcome_model(progress)
            )
            vectors = replace(vectors, outcome=prediction.outcome)
    analysis = analyze_groups(vectors, form_groups(vectors, groups, progress))

    with progress.stage("Storing the findings"):
        draft.publish(analysis, prediction, memory)
    return analysis
