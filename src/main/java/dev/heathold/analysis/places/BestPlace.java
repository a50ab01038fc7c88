package dev.heathold.analysis.places;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Camp;
import dev.heathold.analysis.Camps;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Zones;
import dev.heathold.analysis.search.Budget;
import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Finals;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Memo;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.runs.Runs;
import dev.heathold.tactics.Lineup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where a team should stand. Every command that places a team asks here, so they agree.
 *
 * @param start the team that the score picks, with which the search began
 * @param finals each zone's best team, of which the first two have the same runs; none if one siege takes more than the whole budget
 */
public record BestPlace(Zones zones, List<Cell> start, Finals<List<Cell>> finals) {
    /** Searches, unless this analysis has been asked the same before. */
    public static BestPlace of(Analysis analysis, Lineup lineup, Sampling sampling, int figureRuns, Workers workers) {
        // The winner is the same for any usual count of runs, and for more it is the best on all of them.
        int runs = Math.max(figureRuns, Math.min(sampling.finalRuns(), Sampling.DEFAULT.finalRuns()));
        return analysis.placements
                .computeIfAbsent(
                        List.of(lineup.members, sampling.seed(), Search.scaleOf(sampling), runs), key -> new Memo<>())
                .get(() -> new TeamSearch(analysis, lineup, sampling, 1, workers).run(runs));
    }

    /**
     * As above, with at most so many runs for each team. Where the search played none, the score's team gets one.
     *
     * @param leaders how many of the first get all those runs, whatever that takes
     */
    public static BestPlace measured(
            Analysis analysis, Lineup lineup, Sampling sampling, int runs, int leaders, Workers workers) {
        BestPlace found = of(analysis, lineup, sampling, runs, workers);
        Contest<List<Cell>> contest = new Search(sampling, workers).ofTeams(analysis, lineup);
        Finals<List<Cell>> played = found.isMeasured()
                ? found.finals
                : new Finals<>(
                        List.of(new Finals.Entry<>(found.start, contest.measureOne("Measuring", found.start, 1))));
        Finals<List<Cell>> extended =
                played.extended(contest, played.leaders(leaders)::contains, runs, Budget.NONE.work());
        return new BestPlace(found.zones, found.start, extended.cutTo(runs));
    }

    /** Returns a good team for a fraction of the work, for a search that needs one for each of many rooms. */
    public static List<Cell> roughly(Analysis analysis, Lineup lineup, Sampling sampling, Workers workers) {
        return new TeamSearch(analysis, lineup, sampling, 0.15, workers)
                .run(Math.min(sampling.finalRuns(), 13))
                .best();
    }

    /** Returns each zone's best team, from a place that was measured. */
    public Camps camps() {
        List<Finals.Entry<List<Cell>>> ranked = finals.ranked();
        Optional<Runs> second =
                ranked.stream().skip(1).findFirst().map(Finals.Entry::runs).filter(held -> held.meanWaves() > 0);
        return new Camps(
                zones,
                ranked.stream()
                        .map(entry -> new Camp(
                                zones.of(entry.entrant()),
                                entry.entrant(),
                                entry.runs().measure()))
                        .toList(),
                second.map(held -> ranked.get(0)
                                .runs()
                                .first(held.count())
                                .timesAsLongAs(held.first(ranked.get(0).runs().count())))
                        .orElse(Estimate.of(1)));
    }

    public boolean isMeasured() {
        return !finals.ranked().isEmpty();
    }

    public List<Cell> best() {
        return isMeasured() ? finals.best().entrant() : start;
    }

    /** Returns these with a team that the search may have missed, if that does better than the best of its zone. */
    public BestPlace orBetter(List<Cell> team, Runs runs) {
        Finals<List<Cell>> rivals = finals.those(other -> zones.of(other).equals(zones.of(team)));
        if (!rivals.ranked().stream().allMatch(rival -> rival.runs().meanWaves() < runs.meanWaves())) {
            return this;
        }
        List<Finals.Entry<List<Cell>>> camps = new ArrayList<>(finals.ranked());
        camps.removeAll(rivals.ranked());
        camps.add(new Finals.Entry<>(team, runs));
        return new BestPlace(zones, start, new Finals<>(camps).sorted());
    }
}
