package dev.heathold.tactics.teams;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.SightLines;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.tactics.Team;
import dev.heathold.tactics.scoring.Inflow;
import dev.heathold.tactics.scoring.Lane;
import dev.heathold.tactics.scoring.Survey;
import dev.heathold.tactics.scoring.Way;
import dev.heathold.tactics.scoring.WayFinder;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The fire that a team pools on each approach. Zombies walk to the nearest member, and all who see them shoot. */
public final class Crossfire {
    private final Survey survey;
    private final Scheduler scheduler;
    private final FlatGrid grid;
    private final List<Inflow> inflows;
    private final double range;

    public Crossfire(Survey survey, Scheduler scheduler) {
        this.survey = survey;
        this.scheduler = scheduler;
        grid = survey.grid();
        inflows = survey.inflows;
        range = survey.fight.range();
    }

    /** Returns the {@code lane} criterion of each team as a whole. For one member it is that cell's own. */
    double[] lanes(List<List<Cell>> teams) {
        double[][] worths = new double[teams.size()][inflows.size()];
        WayFinder.forEachInflow(survey, range, scheduler, (inflow, finder) -> {
            for (int i = 0; i < teams.size(); i++) {
                Scheduler.stopIfCancelled();
                List<Cell> team = teams.get(i);
                Way front = frontWay(team, finder);
                double underFire = 0;
                for (Cell member : team) {
                    underFire += (front.underFire() + front.penaltyUnderFire()) * shareSeen(member, range, front);
                }
                worths[i][inflow] = front.exists() ? Lane.worth(underFire / team.size(), range) : Double.NaN;
            }
        });
        return Arrays.stream(worths).mapToDouble(this::meanByStrength).toArray();
    }

    private double meanByStrength(double[] worths) {
        double sum = 0;
        double strengths = 0;
        for (int inflow = 0; inflow < worths.length; inflow++) {
            if (!Double.isNaN(worths[inflow])) {
                sum += inflows.get(inflow).strength() * worths[inflow];
                strengths += inflows.get(inflow).strength();
            }
        }
        return sum / strengths;
    }

    /** As below, with the range that the room is scored for. */
    public Team describe(List<Cell> team) {
        return describe(team, Collections.nCopies(team.size(), range));
    }

    Team describe(List<Cell> team, List<Double> ranges) {
        Way[] fronts = new Way[inflows.size()];
        WayFinder.forEachInflow(
                survey,
                Math.min(SightLines.MAX_RANGE, Collections.max(ranges)),
                scheduler,
                (inflow, finder) -> fronts[inflow] = frontWay(team, finder));
        return new Team(IntStream.range(0, team.size())
                .mapToObj(member ->
                        covering(team.get(member), Math.min(SightLines.MAX_RANGE, ranges.get(member)), fronts))
                .toList());
    }

    private Team.Member covering(Cell member, double reach, Way[] fronts) {
        return new Team.Member(
                member,
                inflows.stream()
                        .map(Inflow::entrance)
                        .distinct()
                        .map(entrance -> new Team.Cover(
                                entrance,
                                Inflow.meanOf(
                                        entrance,
                                        inflows,
                                        inflow ->
                                                fronts[inflow].underFire() * shareSeen(member, reach, fronts[inflow]))))
                        .filter(cover -> cover.underFire() > 0)
                        .toList());
    }

    private static Way frontWay(List<Cell> team, WayFinder finder) {
        Cell front = team.get(0);
        double shortest = Double.POSITIVE_INFINITY;
        for (Cell member : team) {
            double walk = finder.walkTo(member);
            if (walk < shortest) {
                shortest = walk;
                front = member;
            }
        }
        return finder.wayTo(front);
    }

    private double shareSeen(Cell member, double reach, Way way) {
        long seen = way.lane().stream()
                .filter(cell -> grid.sees(member, cell, reach))
                .count();
        return seen == 0 ? 0 : (double) seen / way.lane().size();
    }
}
