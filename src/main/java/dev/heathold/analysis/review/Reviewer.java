package dev.heathold.analysis.review;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Camp;
import dev.heathold.analysis.Camps;
import dev.heathold.analysis.Review;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.places.BestPlace;
import dev.heathold.analysis.places.Manning;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.ground.Connectivity;
import dev.heathold.sim.Batch;
import dev.heathold.sim.runs.Runs;
import dev.heathold.tactics.Lineup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Who a room is reviewed for, and the work that a whole review and a check of one figure share, so that they agree. */
public final class Reviewer {

    public final Analysis analysis;
    public final Lineup lineup;
    public final boolean keepsTeam;
    public final Sampling sampling;

    private final Workers workers;
    private @Nullable Camps camps;

    public Reviewer(Analysis analysis, OptionalInt size, Sampling sampling, Workers workers) {
        Scenario room = analysis.scenario();
        if (room.openEntrances().isEmpty()) {
            throw new IllegalArgumentException(
                    (room.entrances().isEmpty() ? "there is no entrance" : "every entrance is shut")
                            + ", so there is no siege to judge");
        }
        this.analysis = analysis;
        this.sampling = sampling;
        this.workers = workers;
        keepsTeam = Manning.keepsTeam(room, size);
        if (keepsTeam && Connectivity.working(room).isEmpty()) {
            throw new IllegalArgumentException("no entrance ever leads to the team, so there is no siege to judge");
        }
        lineup = Manning.lineup(analysis, size, workers);
    }

    public Camps camps() {
        if (camps == null) {
            camps = measured(analysis, lineup, 2).camps();
        }
        return camps;
    }

    BestPlace bestPlace() {
        return BestPlace.of(analysis, lineup, sampling, sampling.runs(), workers);
    }

    /** Returns the sieges of the team on its best place. In an endless room, the search has played most of them already. */
    public Runs onBestPlace() {
        return Search.endless(analysis.scenario()).equals(analysis.scenario())
                ? measured(analysis, lineup, 1).finals().best().runs()
                : Runs.of(besiege(lineup.manned(bestPlace().best())));
    }

    /** Returns the best place for a team in a room, with the figure that {@code team} gives it. */
    public Camp bestIn(Analysis room, Lineup team) {
        return measured(room, team, 1).camps().best();
    }

    private BestPlace measured(Analysis room, Lineup team, int leaders) {
        return BestPlace.measured(room, team, sampling, sampling.runs(), leaders, workers);
    }

    /** Returns the best camp of each stage, each just as a review of that stage finds it. */
    public List<Review.Stage> stages() {
        Scenario room = analysis.scenario();
        List<Review.Stage> stages = new ArrayList<>();
        for (int wave :
                room.openings().stages().stream().limit(Review.MAX_STAGES).toList()) {
            Analysis staged = analysis.then(room.atWave(wave));
            stages.add(new Review.Stage(
                    wave,
                    wave == room.openings().stage()
                            ? Optional.of(camps().best())
                            : Optional.of(staged)
                                    .filter(level -> level.scores(workers).candidateCount()
                                            >= lineup.size() + room.defenders().size())
                                    .map(level -> bestIn(level, Lineup.of(level.scenario(), lineup.size())))));
        }
        return List.copyOf(stages);
    }

    public Scenario manned() {
        return keepsTeam ? analysis.scenario() : lineup.manned(bestPlace().best());
    }

    public Batch besiege(Scenario manned) {
        return Batch.play(manned, analysis.bot, sampling.seed(), sampling.runs(), workers);
    }
}
