package dev.heathold.analysis.zones;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Camp;
import dev.heathold.analysis.Camps;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Zone;
import dev.heathold.analysis.Zones;
import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Crew;
import dev.heathold.scenario.Defender;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.runs.Runs;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.teams.Huddles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The work behind {@link Camps}: a short race in each zone, and a longer one in the few that lead. */
public final class CampSearch {
    /** On a map with more, the zones whose first team does worst are left out. */
    private static final int MAX_ZONES = 16;

    private static final int MAX_SCOUTED = 64;
    private static final int LEADERS = 3;
    private static final int HUDDLES = 48;
    private static final int NEAR_ANCHORS = 4;
    private static final int ANCHORS = 8;
    private static final int FORMATIONS = 16;
    private static final double HOPELESS = 0.85;

    private final Zones zones;
    private final Sampling sampling;
    private final Huddles huddles;
    private final Contest<List<Cell>> contest;
    private final int firstRuns;

    /** Each zone's teams, the most promising zone and team first. */
    private final Map<Zone, Set<List<Cell>>> entrants = new LinkedHashMap<>();

    public CampSearch(Analysis analysis, Zones zones, Lineup lineup, Sampling sampling, Workers workers) {
        this.zones = zones;
        this.sampling = sampling;
        // A lone defender's runs vary most, and cost least.
        firstRuns = (sampling.runs() + 19) / 20 * (lineup.size() == 1 ? 4 : lineup.size() == 2 ? 2 : 1);
        huddles = Huddles.forLineup(analysis.scores(workers), lineup, Crew.of(workers));
        contest = new Search(sampling, workers).ofTeams(analysis, lineup);
        List<List<Cell>> scored = huddles.best(HUDDLES);
        List<Cell> own = analysis.scenario().defenders().stream()
                .map(Defender::at)
                .filter(huddles::allows)
                .toList();
        if (own.size() == lineup.size()) {
            enter(own);
        }
        Scores scores = analysis.then(lineup.manned(scored.get(0))).scores(workers);
        anchorsBy(scores).forEach(anchor -> formationsAt(List.of(anchor), 1).forEach(this::enter));
        huddles.atLandmarks().forEach(this::enter);
        scored.stream().limit(ANCHORS).forEach(this::enter);
        if (entrants.isEmpty()) {
            entrants.put(zoneOf(scored.get(0)), Set.of(scored.get(0)));
        }
    }

    /** Returns each zone's best cells by the score: the first few close together, and the rest spread over it. */
    private List<Cell> anchorsBy(Scores scores) {
        Map<Zone, List<Cell>> anchors = new LinkedHashMap<>();
        for (Position position : scores.ranking(Math.min(scores.candidateCount(), 50_000), 0)) {
            Cell cell = position.cell();
            List<Cell> chosen = anchors.computeIfAbsent(zoneOf(List.of(cell)), zone -> new ArrayList<>());
            int spacing = chosen.size() < NEAR_ANCHORS ? 2 : 4;
            if (chosen.size() < ANCHORS
                    && chosen.stream().allMatch(other -> other.squaredDistanceTo(cell) >= spacing * spacing)) {
                chosen.add(cell);
            }
        }
        return anchors.values().stream()
                .limit(MAX_SCOUTED)
                .flatMap(List::stream)
                .toList();
    }

    private Stream<List<Cell>> formationsAt(List<Cell> cells, int count) {
        return huddles.formationsAt(cells, count).stream().skip(1);
    }

    private Zone zoneOf(List<Cell> team) {
        return zones.at(team.get(0)).orElseThrow();
    }

    private boolean liesIn(Zone zone, List<Cell> team) {
        return team.stream().allMatch(cell -> zones.at(cell).orElseThrow().equals(zone));
    }

    private void enter(List<Cell> team) {
        if (liesIn(zoneOf(team), team)) {
            entrants.computeIfAbsent(zoneOf(team), zone -> new LinkedHashSet<>())
                    .add(team);
        }
    }

    public Camps everyZone() {
        List<List<Cell>> scouts =
                entrants.values().stream().map(teams -> teams.iterator().next()).toList();
        if (scouts.size() > MAX_ZONES) {
            scouts = bestFirst("Scouting zones", scouts, 2 * firstRuns).subList(0, MAX_ZONES);
        }
        List<List<Cell>> winners = new ArrayList<>();
        for (List<Cell> scout : scouts) {
            Zone zone = zoneOf(scout);
            winners.add(winnerOf("Searching the " + zone.name(), List.copyOf(entrants.getOrDefault(zone, Set.of()))));
        }
        winners = bestFirst("Comparing zones", winners, 6 * firstRuns);
        for (int place = 0; place < Math.min(LEADERS, winners.size()); place++) {
            winners.set(place, reformed(winners.get(place)));
        }
        return measured(winners);
    }

    /** Returns the best team of the whole map, for less work than that of every zone. */
    public List<Cell> bestTeam() {
        return reformed(winnerOf(
                "Placing a team",
                entrants.values().stream()
                        .flatMap(teams -> teams.stream().limit(ANCHORS))
                        .limit(HUDDLES)
                        .toList()));
    }

    /** Who stands on which cell decides how zombies queue, which no score sees. */
    private List<Cell> reformed(List<Cell> team) {
        Zone zone = zoneOf(team);
        return winnerOf(
                "Trying formations in the " + zone.name(),
                Stream.concat(
                                Stream.of(team),
                                formationsAt(team, 2 * FORMATIONS).filter(other -> liesIn(zone, other)))
                        .distinct()
                        .limit(FORMATIONS)
                        .toList());
    }

    private List<Cell> winnerOf(String stage, List<List<Cell>> teams) {
        return contest.race(stage, 2).droppingBelow(HOPELESS).winnerOf(teams, firstRuns);
    }

    private List<List<Cell>> bestFirst(String stage, List<List<Cell>> teams, int runs) {
        return new ArrayList<>(contest.race(stage, teams.size()).run(teams, runs));
    }

    private Camps measured(List<List<Cell>> teams) {
        List<Runs> fresh = contest.confirm("Measuring zones", teams, 2L * sampling.runs());
        List<Runs> ranked = fresh.stream()
                .sorted(Comparator.comparingDouble(runs -> -runs.meanWaves()))
                .toList();
        List<Camp> camps = ranked.stream()
                .map(runs -> {
                    List<Cell> team = teams.get(fresh.indexOf(runs));
                    return new Camp(zoneOf(team), team, runs.measure());
                })
                .toList();
        return new Camps(
                zones,
                camps,
                ranked.size() < 2 || ranked.get(1).meanWaves() == 0
                        ? Estimate.of(1)
                        : ranked.get(0).timesAsLongAs(ranked.get(1)));
    }
}
