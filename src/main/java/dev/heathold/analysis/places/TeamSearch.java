package dev.heathold.analysis.places;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Camps;
import dev.heathold.analysis.Chokepoint;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Zone;
import dev.heathold.analysis.Zones;
import dev.heathold.analysis.search.Budget;
import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Finals;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.runs.Runs;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.teams.DoorwayTeams;
import dev.heathold.tactics.teams.Huddles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The work behind a {@link BestPlace}. It races teams from all over the room, moves the members of the leading zones'
 * winners about while that helps, and ends with finals in which the teams that it began with play too.
 */
final class TeamSearch {
    /** Some three seconds on two cores. */
    private static final long WORK = 150_000_000;

    private static final double RACING = 0.32;
    private static final double FINALS = 0.35;
    private static final int LEAST_RUNS = 10;

    /** Each turn of moving members: its share of the budget, and the place of the zone whose team it moves. */
    private record Climb(int zone, double share) {}

    private static final List<Climb> CLIMBS =
            List.of(new Climb(0, 0.13), new Climb(1, 0.1), new Climb(2, 0.06), new Climb(0, 0.11), new Climb(0, 0.08));

    /** The turns that a runner-up may get afterwards, the share of the budget for each, and a lead that none would make up. */
    private static final int CHALLENGES = 2;

    private static final double CHALLENGE = 0.6;
    private static final double OUT_OF_REACH = 1.3;

    private static final int MAX_ZONES = 16;
    private static final int LEADERS = 3;
    private static final int KEPT_OF_A_TURN = 4;
    private static final int HUDDLES = 48;
    private static final int ANCHORS = 8;
    private static final int NEAR_ANCHORS = 4;
    private static final int FORMATIONS = 24;
    private static final int FIRST_RUNS = 3;

    /** What a race takes for each entrant, if all get two sieges in its first round. */
    private static final int SIEGES_AN_ENTRANT = 7;

    /** A team's runs differ by a few percent, and a lone defender's by three times that. */
    private static final double HOPELESS_MARGIN = 0.3;

    private final Analysis analysis;
    private final Lineup lineup;
    private final Sampling sampling;
    private final Workers workers;
    private final Zones zones;
    private final Huddles huddles;
    private final List<List<Cell>> scored;
    private final Contest<List<Cell>> contest;
    private final Budget budget;
    private final boolean isRough;

    TeamSearch(Analysis analysis, Lineup lineup, Sampling sampling, double share, Workers workers) {
        this.analysis = analysis;
        this.lineup = lineup;
        this.sampling = sampling;
        this.workers = workers;
        isRough = share < 1;
        zones = Zones.of(analysis.scenario());
        huddles = Huddles.forLineup(analysis.scores(workers), lineup, Scheduler.of(workers));
        scored = huddles.best(HUDDLES);
        contest = new Search(sampling, workers).ofTeams(analysis, lineup);
        budget = contest.budget(WORK, scored.get(0)).share(share);
    }

    BestPlace run(int finalRuns) {
        if (budget.work() == 0) {
            return new BestPlace(zones, scored.get(0), new Finals<>(List.of()));
        }
        List<Cell> own = Lineup.fightersOf(analysis.scenario()).stream()
                .map(Defender::at)
                .toList();
        List<List<Cell>> starts = Stream.of(own, scored.get(0))
                .filter(team -> team.size() == lineup.size() && team.stream().allMatch(huddles::allows))
                .toList();
        List<List<Cell>> found =
                isALoneCell() ? rankedCells() : climbed(race("Racing teams", RACING, entrants(starts)));
        List<List<Cell>> finalists = Stream.of(found.subList(0, 1), starts, found)
                .flatMap(List::stream)
                .distinct()
                .toList();
        Budget measuring = budget.of((long) (WORK
                * Math.max(1, Math.max(Search.scaleOf(sampling), (double) finalRuns / Sampling.DEFAULT.finalRuns()))));
        Finals<List<Cell>> finals = Finals.of(contest, finalists, finalRuns, budget.share(FINALS))
                .settled(contest, 1, finalRuns, measuring.work());
        Set<Zone> seen = new HashSet<>();
        int runs = finals.best().runs().count();
        finals = finals.those(team -> seen.add(zones.of(team)))
                .extended(
                        contest,
                        team -> true,
                        Math.min(runs, Math.max(LEAST_RUNS, runs / 5)),
                        budget.share(FINALS / 2).work())
                .settled(contest, isRough ? 1 : 2, runs, Budget.NONE.work());
        return new BestPlace(zones, scored.get(0), isRough || isALoneCell() ? finals : challenged(finals));
    }

    /** The leader has had most of the budget, so a lead that would raise an alarm may only show that. The runner-up gets as much. */
    private Finals<List<Cell>> challenged(Finals<List<Cell>> finals) {
        List<Finals.Entry<List<Cell>>> camps = new ArrayList<>(finals.ranked());
        for (int turn = 0; turn < CHALLENGES && camps.size() > 1; turn++) {
            Finals.Entry<List<Cell>> second = camps.get(1);
            double lead = camps.get(0).runs().meanWaves() / second.runs().meanWaves();
            if (!(lead >= Camps.DOMINANT && lead < OUT_OF_REACH)) {
                break;
            }
            List<Cell> moved =
                    variantsRaced(second.entrant(), List.of(), turn, CHALLENGE).get(0);
            if (!moved.equals(second.entrant())) {
                Runs runs = contest.measureOne("Measuring", moved, second.runs().count());
                camps.set(1, runs.meanWaves() > second.runs().meanWaves() ? new Finals.Entry<>(moved, runs) : second);
                camps.subList(0, 2).sort(Comparator.comparing(Finals.Entry::runs, Runs.BEST_FIRST));
            }
        }
        return new Finals<>(camps);
    }

    /** One defender that stands is the ranking's own question, so it gets the ranking's answer. */
    private boolean isALoneCell() {
        return lineup.size() == 1
                && !isRough
                && lineup.staying.isEmpty()
                && analysis.bot == null
                && analysis.scenario().settingsOf(lineup.members.get(0)).get(Settings.TACTIC) == Tactic.HOLD;
    }

    private List<List<Cell>> rankedCells() {
        List<List<Cell>> standings = Stream.concat(
                        new CellSearch(analysis, sampling, workers)
                                .standings(analysis.scenario().get(Settings.SPACING)).stream()
                                        .map(List::of),
                        scored.stream())
                .toList();
        return Stream.concat(
                        standings.stream().limit(CellSearch.LEAST_LISTED),
                        bestOfEachZone(standings, MAX_ZONES).stream())
                .toList();
    }

    private List<List<Cell>> entrants(List<List<Cell>> starts) {
        Scenario room = analysis.scenario();
        List<List<Cell>> doorways = Stream.concat(
                        zones.chokepoints().stream().map(Chokepoint::cells),
                        room.activeEntrances().stream().map(Entrance::cells))
                .toList();
        List<List<Cell>> likely = Search.inTurn(List.of(
                starts,
                lineup.staying.isEmpty() ? DoorwayTeams.of(huddles, doorways) : List.of(),
                inEachZone(),
                scored,
                huddles.atLandmarks()));
        int spare = budget.share(RACING).sieges() / SIEGES_AN_ENTRANT - likely.size();
        return Stream.concat(likely.stream(), huddles.allOver(spare).stream())
                .distinct()
                .toList();
    }

    /** Returns huddles round each zone's likeliest cells: the first few close together, and the rest spread over it. */
    private List<List<Cell>> inEachZone() {
        Map<Zone, List<Cell>> anchors = new LinkedHashMap<>();
        for (Cell cell : huddles.likeliest(50_000)) {
            List<Cell> chosen = anchors.computeIfAbsent(zones.at(cell).orElseThrow(), zone -> new ArrayList<>());
            int spacing = chosen.size() < NEAR_ANCHORS ? 2 : 4;
            if (chosen.size() < ANCHORS
                    && chosen.stream().allMatch(other -> other.squaredDistanceTo(cell) >= spacing * spacing)) {
                chosen.add(cell);
            }
        }
        return Search.inTurn(anchors.values().stream().limit(4L * MAX_ZONES).toList()).stream()
                .map(huddles::around)
                .toList();
    }

    private List<List<Cell>> race(String stage, double share, List<List<Cell>> teams) {
        return contest.race(stage, LEADERS)
                .droppingBelow(1 - HOPELESS_MARGIN / Math.sqrt(lineup.size()))
                .sparing(standings -> bestOfEachZone(standings, LEADERS))
                .within(budget.share(share))
                .run(teams, (int) Math.ceil(FIRST_RUNS * Search.scaleOf(sampling)));
    }

    private List<List<Cell>> bestOfEachZone(List<List<Cell>> standings, int count) {
        Set<Zone> seen = new HashSet<>();
        return standings.stream()
                .filter(team -> seen.add(zones.of(team)))
                .limit(count)
                .toList();
    }

    /** Who stands on which cell decides how zombies queue, which no score sees. Returns each zone's best, and the leader's other forms. */
    private List<List<Cell>> climbed(List<List<Cell>> standings) {
        List<List<Cell>> camps = new ArrayList<>(bestOfEachZone(standings, MAX_ZONES));
        // A turn plays few sieges where they are long, and may leave a team worse, so its best few all go to the
        // finals.
        List<List<Cell>> passed = new ArrayList<>(standings.subList(0, Math.min(LEADERS, standings.size())));
        for (int turn = 0; turn < CLIMBS.size(); turn++) {
            if (turn == LEADERS && camps.size() > 1) {
                List<List<Cell>> leaders = camps.subList(0, Math.min(LEADERS, camps.size()));
                Collections.copy(leaders, race("Comparing zones", 0.04, List.copyOf(leaders)));
            }
            int index = CLIMBS.get(turn).zone % camps.size();
            List<Cell> team = camps.get(index);
            List<List<Cell>> order = variantsRaced(team, standings, turn, CLIMBS.get(turn).share);
            camps.set(index, order.get(0));
            if (index == 0) {
                passed.add(team);
                passed.addAll(order.subList(0, Math.min(KEPT_OF_A_TURN, order.size())));
            }
        }
        return Search.inTurn(List.of(camps, passed));
    }

    /** Returns a team and its variants in its zone, best first. The first turns also try other teams and formations there. */
    private List<List<Cell>> variantsRaced(List<Cell> team, List<List<Cell>> standings, int turn, double share) {
        Zone zone = zones.of(team);
        List<List<Cell>> variants = Search.inTurn(List.of(
                        List.of(team),
                        standings.stream()
                                .filter(other -> zones.of(other).equals(zone))
                                .limit(turn < LEADERS ? ANCHORS : 0)
                                .toList(),
                        huddles.formationsAt(team, turn < LEADERS ? FORMATIONS : 0),
                        huddles.movesOf(team, turn),
                        huddles.swapsOf(team)))
                .stream()
                .filter(other -> zones.of(other).equals(zone))
                .toList();
        return race("Moving members in the " + zone.name(), share, variants);
    }
}
