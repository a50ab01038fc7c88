package dev.heathold.editor.experiments;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.experiment.Conditions;
import dev.heathold.analysis.experiment.Host;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.analysis.rank.HoldList;
import dev.heathold.analysis.rank.RankExperiment;
import dev.heathold.bots.NamedBot;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.map.PaneSubject;
import dev.heathold.editor.state.Recompute;
import dev.heathold.editor.state.Value;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Tactic;
import dev.heathold.tactics.Lineup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Where to hold: the score's list, which follows the brush, and in its place the one that sieges confirm once the room
 * has been left alone. Any edit stops those sieges at once.
 */
public final class Positions {
    /**
     * The list of the present room and of the pinned one.
     *
     * @param zones the name of each row's zone, in a list of teams
     */
    public record Lists(HoldList now, List<String> zones, Optional<HoldList> before) {
        public Optional<HoldList> of(PaneSubject subject) {
            return subject == PaneSubject.BEFORE ? before : Optional.of(now);
        }
    }

    /** Whether it lists places for the team, in place of single cells. */
    public final Value<Boolean> forTeam = new Value<>(false);

    public final Value<Integer> top = new Value<>(RankExperiment.USUAL_TOP);
    public final Value<Boolean> distinct = new Value<>(false);
    public final Value<Boolean> confirms = new Value<>(true);
    public final Value<Optional<Lists>> shown = Value.empty();
    public final Recompute<Optional<Lists>> scored;
    public final Recompute<Optional<Lists>> confirmed;

    private final Workspace work;

    /** One core is left to the painter. */
    private final Workers background;

    private int quietTicks;

    /** The pinned room's list as sieges confirmed it, which no edit of the present room outdates. */
    private Optional<HoldList> pinned = Optional.empty();

    public Positions(Workspace work) {
        this.work = work;
        background = Scheduler.of(work.rooms.workers).sparingOne().workers();
        scored = new Recompute<>(work.jobs);
        confirmed = new Recompute<>(work.jobs);
        Value.watchAll(this::show, scored.result, confirmed.result);
        work.rooms.now.onChange(this::followRoom);
        Value.watchAll(
                this::startOver,
                work.rooms.before,
                forTeam,
                top,
                distinct,
                confirms,
                work.rooms.team.effort,
                work.choices.number(Parameters.SEED),
                work.choices.number(Parameters.SIEGE_RUNS));
        work.rooms.team.size.onChange(() -> {
            if (forTeam.get()) {
                startOver();
            }
        });
    }

    private void show() {
        confirmed.result.get().flatMap(lists -> lists).ifPresent(lists -> pinned = lists.before);
        shown.set(confirmed
                .result
                .get()
                .or(scored.result::get)
                .flatMap(lists -> lists)
                .map(lists -> new Lists(lists.now, lists.zones, pinned.or(lists::before))));
    }

    private void startOver() {
        pinned = Optional.empty();
        followRoom();
    }

    private void followRoom() {
        quietTicks = 0;
        confirmed.clear();
        Map<Parameter<?>, List<String>> typed = typed();
        typed.remove(Parameters.REFINE);
        typed.put(Parameters.QUICK, List.of("true"));
        scored.request(finding(typed, work.rooms.workers));
    }

    /** Lets a moment pass. The second with no edit, no drag and no other job starts the sieges. */
    public void tick() {
        boolean isQuiet = confirms.get()
                && !work.startPage.get()
                && work.classroom.lesson.get().isEmpty()
                && !scored.stale.get()
                && work.longJobs.running.get().isEmpty()
                && work.edited.room.get().equals(work.edited.committed());
        if (isQuiet && ++quietTicks == 2) {
            Function<Supplier<Optional<Lists>>, Optional<Lists>> guard = work.bots.guard();
            Supplier<Optional<Lists>> job = finding(typed(), background);
            confirmed.request(() -> guard.apply(job));
        }
    }

    /** Returns what {@code rank} would be given for this list. */
    Map<Parameter<?>, List<String>> typed() {
        Map<Parameter<?>, List<String>> typed =
                new HashMap<>(work.choices.typedFor(new RankExperiment().declaration()));
        typed.put(RankExperiment.TOP, List.of(top.get().toString()));
        typed.put(
                forTeam.get() ? RankExperiment.SIZE : RankExperiment.DISTINCT,
                forTeam.get()
                        ? List.of(work.rooms.team.size.get().toString())
                        : distinct.get() ? List.of("true") : List.of());
        return typed;
    }

    private Supplier<Optional<Lists>> finding(Map<Parameter<?>, List<String>> typed, Workers workers) {
        Analysis now = work.rooms.now.get();
        Optional<Analysis> before = work.rooms.before.get();
        int needed = forTeam.get() ? work.rooms.team.size.get() : 1;
        Function<Analysis, Optional<HoldList>> listOf = room -> Optional.of(room)
                .filter(roomy -> room.scores(workers).candidateCount()
                        >= needed
                                + room.scenario().defenders().size()
                                - Lineup.fightersOf(room.scenario()).size())
                .map(roomy -> RankExperiment.listFor(request(room, typed, workers)));
        return () -> listOf.apply(now)
                .map(list -> new Lists(
                        list,
                        list.isOfTeams()
                                ? list.rows().stream().map(list.zoneNames()).toList()
                                : List.of(),
                        before.flatMap(listOf)));
    }

    static Request request(Analysis room, Map<Parameter<?>, List<String>> typed, Workers workers) {
        return new Request(
                new RankExperiment().declaration(),
                List.of(new Request.Room("", "", room)),
                typed,
                new Host() {},
                workers);
    }

    /** Returns the row that has the inspected cell, or else the first. */
    public Optional<HoldList.Row> chosen() {
        List<HoldList.Row> rows = shown.get().map(lists -> lists.now.rows()).orElse(List.of());
        return rows.stream()
                .filter(row -> work.toolbox
                        .inspected
                        .get()
                        .filter(row.team()::contains)
                        .isPresent())
                .findFirst()
                .or(() -> rows.stream().findFirst());
    }

    /** Puts the room's team on the chosen place. */
    public void placeTeam() {
        chosen().ifPresent(row -> work.edited.apply(
                "place team", room -> Lineup.of(room, row.team().size()).manned(row.team())));
    }

    /** Says what the order rests on, and what has changed since the room was pinned. */
    public String status() {
        return shown.get()
                .map(lists -> {
                    String method = confirmed.result.get().isEmpty() && confirms.get()
                            ? "Ranked by the score, until sieges have confirmed it."
                            : RankExperiment.method(lists.now, Sampling.ofRuns(work.choices.searchRuns()));
                    String before = lists.before
                            .flatMap(old -> old.rows().stream().findFirst())
                            .map(old ->
                                    " Before, the best was " + old.position().cell()
                                            + old.held()
                                                    .map(held -> ", with " + SiegeNotes.inBrief(held) + " waves.")
                                                    .orElse("."))
                            .orElse("");
                    Scenario room = lists.now.scores().scenario();
                    return method + before + " Rules: "
                            + Conditions.ruleSetOf(room).orElse("its own") + ". Tactic: "
                            + (lists.now.isOfTeams()
                                    ? work.bots.bot.get().map(NamedBot::name).orElse(Conditions.tacticOf(room))
                                    : Tactic.HOLD.key())
                            + ".";
                })
                .orElse("");
    }
}
