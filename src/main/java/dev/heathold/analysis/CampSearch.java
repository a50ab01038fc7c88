package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Crew;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measures;
import dev.heathold.sim.SiegePool;
import dev.heathold.tactics.Huddles;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The work behind {@link Camps}: a short race in each zone, and a longer one in the few that lead. */
final class CampSearch {
    /** On a map with more, the zones whose first team does worst are left out. */
    private static final int MAX_ZONES = 16;

    private static final int MAX_SCOUTED = 64;
    private static final int LEADERS = 3;
    private static final int HUDDLES = 48;
    private static final int NEAR_ANCHORS = 4;
    private static final int ANCHORS = 8;
    private static final int FORMATIONS = 16;
    private static final double HOPELESS = 0.85;
    private static final int SEEDS_APART = 50_000_000;

    private final Zones zones;
    private final Sampling sampling;
    private final Huddles huddles;
    private final ProvingGround<List<Cell>> ground;
    private final int firstRuns;

    /** Each zone's teams, the most promising zone and team first. */
    private final Map<Zone, Set<List<Cell>>> entrants = new LinkedHashMap<>();

    CampSearch(Analysis analysis, Zones zones, Lineup lineup, Sampling sampling, Workers workers) {
        this.zones = zones;
        this.sampling = sampling;
        // A lone defender's runs vary most, and cost least.
        firstRuns = (sampling.runs() + 19) / 20 * (lineup.size() == 1 ? 4 : lineup.size() == 2 ? 2 : 1);
        huddles = Huddles.forLineup(analysis.scores(workers), lineup, Crew.of(workers));
        ground = ProvingGround.forTeams(analysis, lineup, workers);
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

    Camps everyZone() {
        List<List<Cell>> scouts =
                entrants.values().stream().map(teams -> teams.iterator().next()).toList();
        if (scouts.size() > MAX_ZONES) {
            scouts = bestFirst("Scouting zones", scouts, 4, 2 * firstRuns).subList(0, MAX_ZONES);
        }
        List<List<Cell>> winners = new ArrayList<>();
        for (List<Cell> scout : scouts) {
            Zone zone = zoneOf(scout);
            winners.add(
                    winnerOf("Searching the " + zone.name(), List.copyOf(entrants.getOrDefault(zone, Set.of())), 1));
        }
        winners = bestFirst("Comparing zones", winners, 2, 6 * firstRuns);
        for (int place = 0; place < Math.min(LEADERS, winners.size()); place++) {
            winners.set(place, reformed(winners.get(place)));
        }
        return measured(winners);
    }

    /** Returns the best team of the whole map, for less work than that of every zone. */
    List<Cell> bestTeam() {
        return reformed(winnerOf(
                "Placing a team",
                entrants.values().stream()
                        .flatMap(teams -> teams.stream().limit(ANCHORS))
                        .limit(HUDDLES)
                        .toList(),
                1));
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
                        .toList(),
                3);
    }

    private List<Cell> winnerOf(String stage, List<List<Cell>> teams, int round) {
        return teams.size() == 1
                ? teams.get(0)
                : new Race<>(ground, stage, 2)
                        .droppingBelow(HOPELESS)
                        .run(teams, seedOf(round), firstRuns)
                        .get(0);
    }

    private long seedOf(int round) {
        return sampling.seed() + (long) round * SEEDS_APART;
    }

    private List<List<Cell>> bestFirst(String stage, List<List<Cell>> teams, int round, int runs) {
        return new ArrayList<>(new Race<>(ground, stage, teams.size()).run(teams, seedOf(round), runs));
    }

    private Camps measured(List<List<Cell>> teams) {
        List<List<SiegePool.Played>> played = ground.playAll(
                "Measuring zones", teams, sampling.freshSeed(), Math.min(Batch.MAX_RUNS, 2 * sampling.runs()));
        List<Camp> camps = IntStream.range(0, teams.size())
                .mapToObj(place -> new Camp(zoneOf(teams.get(place)), teams.get(place), Measures.of(played.get(place))))
                .sorted(Comparator.comparingDouble(camp -> -camp.held().waves().mean()))
                .toList();
        IntFunction<double[]> wavesOf =
                rank -> played.get(teams.indexOf(camps.get(rank).cells())).stream()
                        .mapToDouble(SiegePool.Played::waves)
                        .toArray();
        return new Camps(
                zones, camps, camps.size() < 2 ? Estimate.of(1) : Ratios.of(wavesOf.apply(0), wavesOf.apply(1), 1));
    }
}
