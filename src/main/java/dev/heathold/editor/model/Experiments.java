package dev.heathold.editor.model;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Calibration;
import dev.heathold.analysis.ChosenTeam;
import dev.heathold.analysis.Costs;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Manning;
import dev.heathold.analysis.PairedSieges;
import dev.heathold.analysis.RefinedRanking;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Survival;
import dev.heathold.analysis.Trial;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.state.LongJobs;
import dev.heathold.editor.state.Value;
import dev.heathold.grid.Workers;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Weighting;
import dev.heathold.sim.Batch;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** What can only be found out by simulating, and so is run when a person asks. */
public final class Experiments {
    /** The size of a team in a room that has none. It is the review's, so that one step's figures compare with the next's. */
    static final int USUAL_TEAM = 4;

    private static final String SAMPLE = "Measure a sample";
    private static final String ALL = "Measure all";

    public final Value<Integer> runs = new Value<>(Sampling.DEFAULT.runs());
    public final Value<Integer> seed = new Value<>((int) Sampling.DEFAULT.seed());
    public final Value<Integer> teamSize = new Value<>(USUAL_TEAM);

    /** The roles picked for some members of the team to place, by their places in it. An empty name is no role. */
    public final Value<Map<Integer, String>> chosenRoles = new Value<>(Map.of());

    /** Whether a team is improved by simulation, and a trial includes the refined ranking's pick. */
    public final Value<Boolean> refine = new Value<>(false);

    /** The last result of each kind, newest first. */
    public final Value<List<ResultCard>> cards = new Value<>(List.of());

    public final SiegeHistory history;

    private final EditedRoom edited;
    private final Rooms rooms;
    private final BotChoice bots;
    private final Panes panes;
    private final LiveResults results;
    private final LongJobs longJobs;
    private final Dialogs dialogs;
    private final Value<String> notice;

    Experiments(
            EditedRoom edited,
            Rooms rooms,
            BotChoice bots,
            Panes panes,
            LiveResults results,
            LongJobs longJobs,
            Dialogs dialogs,
            Value<String> notice) {
        this.edited = edited;
        this.rooms = rooms;
        this.bots = bots;
        this.panes = panes;
        this.results = results;
        this.longJobs = longJobs;
        this.dialogs = dialogs;
        this.notice = notice;
        history = new SiegeHistory(rooms);
        edited.onReplace(this::offerOwnTeamSize);
    }

    private void offerOwnTeamSize() {
        int own = Manning.fighters(edited.committed()).size();
        teamSize.set(own == 0 ? USUAL_TEAM : Math.min(own, Team.MAX_SIZE));
    }

    /** Returns each member's role: the one picked for it if the room has that, and else that of the room's own defender. */
    public List<String> teamRoles() {
        Scenario room = edited.room.get();
        List<String> roles = new ArrayList<>(Lineup.of(room, teamSize.get()).roles());
        chosenRoles.get().forEach((member, role) -> {
            if (member < roles.size()
                    && (role.isEmpty() || room.roles().stream().map(Role::name).anyMatch(role::equals))) {
                roles.set(member, role);
            }
        });
        return roles;
    }

    public void chooseRole(int member, String role) {
        Map<Integer, String> roles = new TreeMap<>(chosenRoles.get());
        roles.put(member, role);
        chosenRoles.set(roles);
    }

    public void placeTeam() {
        List<String> roles = teamRoles();
        Optional<Sampling> refining = refine.get() ? Optional.of(sampling(Sampling.ALL_CELLS)) : Optional.empty();
        Analysis now = rooms.now.get();
        start(
                "Placing a team",
                now,
                1,
                workers -> ChosenTeam.of(now, Lineup.ofRoles(now.scenario(), roles), refining, workers),
                this::place);
    }

    private void place(ChosenTeam chosen) {
        if (!chosen.scores().scenario().equals(edited.room.get())) {
            notice.set("The room changed while the team was being chosen, so it wasn't placed. Place it again.");
            return;
        }
        edited.apply("place team", room -> chosen.manned());
        add(ResultCards.ofTeam(chosen));
    }

    /** Besieges the room, and the pinned one on the same seeds. */
    public void besiege() {
        Analysis now = rooms.now.get();
        Optional<Analysis> before = rooms.before.get();
        Sampling sampling = sampling(Sampling.ALL_CELLS);
        start(
                "Besieging",
                now,
                0,
                workers -> {
                    Batch batch = now.besiege(sampling, workers);
                    return Map.entry(
                            batch,
                            before.map(old -> ResultCards.ofPair(
                                            old, now, new PairedSieges(old.besiege(sampling, workers), batch)))
                                    .orElseGet(() -> ResultCards.ofSieges(now, batch)));
                },
                played -> {
                    history.add(now.scenario(), played.getKey());
                    add(played.getValue());
                });
    }

    public void refineRanking() {
        int top = results.top.get();
        boolean distinct = results.distinct.get();
        Sampling sampling = sampling(Sampling.ALL_CELLS);
        Analysis now = rooms.now.get();
        start(
                "Refining",
                now,
                1,
                workers -> ResultCards.ofRanking(
                        now.scores(workers),
                        distinct
                                ? RefinedRanking.distinct(now, top, sampling, workers)
                                : RefinedRanking.of(now, top, sampling, workers)),
                this::add);
    }

    /** Fits the weights to the room's rules, as one edit. */
    public void calibrate() {
        Analysis now = rooms.now.get();
        Sampling sampling = sampling(Calibration.SMALL.cells());
        start("Calibrating", now, 1, workers -> Calibration.of(List.of(now), sampling, workers), calibration -> {
            if (!Weighting.haveSameRules(now.scenario(), edited.room.get())) {
                notice.set(
                        "The rules changed while the weights were being fitted, so they weren't taken. Calibrate again.");
            } else if (edited.apply("calibrate", calibration::applyTo)) {
                add(ResultCards.ofCalibration(now.scenario(), calibration));
            }
        });
    }

    /** Measures the survival map of the room, and of the pinned one if a pane shows that. */
    public void measureSurvival() {
        panes.showLayer(Layer.SURVIVAL);
        Analysis now = rooms.now.get();
        Optional<Analysis> before =
                rooms.before.get().filter(panes::lacksSurvivalOf).filter(old -> !old.equals(now));
        withAffordableSampling(now, sampling -> {
            before.ifPresent(old -> start(
                    "Before",
                    old,
                    1,
                    workers -> Survival.of(old, sampling, workers).filledIn(),
                    field -> rooms.measured(old, field)));
            start("Survival", now, 1, workers -> Survival.of(now, sampling, workers), survival -> {
                rooms.measured(now, survival.filledIn());
                add(ResultCards.ofSurvival(now, survival, sampling));
            });
        });
    }

    public void trial() {
        Analysis now = rooms.now.get();
        boolean refining = refine.get();
        withAffordableSampling(
                now,
                sampling -> start(
                        "Trial",
                        now,
                        1,
                        workers -> Trial.of(now, Survival.of(now, sampling, workers), sampling, refining, workers),
                        trial -> {
                            rooms.measured(now, trial.survival().filledIn());
                            add(ResultCards.ofTrial(now.scores(rooms.workers), trial));
                        }));
    }

    private void withAffordableSampling(Analysis room, Consumer<Sampling> then) {
        Sampling whole = sampling(Sampling.ALL_CELLS);
        start("Counting cells", room, 1, workers -> Survival.siegesFor(room, whole, workers), sieges -> {
            int cells = Costs.suggestedSample(sieges, whole);
            Optional<String> answer = sieges <= Costs.MANY_SIEGES
                    ? Optional.of(ALL)
                    : dialogs.ask(
                            "This takes " + Figures.count(sieges, "siege"),
                            "An even sample of " + Figures.count(cells, "cell")
                                    + " shows the map's shape far sooner. Either can be cancelled.",
                            SAMPLE,
                            ALL);
            answer.ifPresent(chosen -> then.accept(chosen.equals(ALL) ? whole : sampling(cells)));
        });
    }

    /** Starts a job on a room that has an entrance, and at least some cells to hold. */
    <T> void start(String title, Analysis room, int cellsNeeded, Function<Workers, T> job, Consumer<T> done) {
        start(title, room, cellsNeeded, job, done, () -> {});
    }

    /** The same, with something to run once the job is over, however it ended. */
    <T> void start(
            String title, Analysis room, int cellsNeeded, Function<Workers, T> job, Consumer<T> done, Runnable ended) {
        if (room.scenario().entrances().isEmpty()) {
            notice.set("There is no entrance yet. Press 5 and paint one.");
            return;
        }
        Function<Supplier<T>, T> guard = bots.guard();
        longJobs.start(
                title,
                workers -> {
                    int free = room.scores(workers).candidateCount();
                    if (free < cellsNeeded) {
                        throw new IllegalArgumentException(
                                "entrances reach only " + Figures.count(free, "free cell") + " in the area to hold");
                    }
                    return guard.apply(() -> job.apply(workers));
                },
                done,
                ended);
    }

    Sampling sampling(int cells) {
        return new Sampling(seed.get(), runs.get(), cells);
    }

    void add(ResultCard result) {
        cards.set(Pieces.joined(
                List.of(result),
                cards.get().stream()
                        .filter(old -> !old.title().equals(result.title()))
                        .toList()));
    }
}
