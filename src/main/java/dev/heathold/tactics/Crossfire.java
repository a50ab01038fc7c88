package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Crew;
import dev.heathold.grid.FlatGrid;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The fire that a team pools on each approach. Zombies walk to the nearest member, and all who see them shoot. */
final class Crossfire {
    private final Survey survey;
    private final Crew crew;
    private final FlatGrid grid;
    private final List<Approaches.Inflow> inflows;
    private final double range;

    Crossfire(Survey survey, Crew crew) {
        this.survey = survey;
        this.crew = crew;
        grid = survey.grid();
        inflows = survey.approaches().inflows;
        range = LaneTracer.rangeOf(survey.scenario());
    }

    /** Returns the {@code lane} criterion of each team as a whole. For one member it is that cell's own. */
    double[] lanes(List<List<Cell>> teams) {
        double[][] worths = new double[teams.size()][inflows.size()];
        WayFinder.forEachInflow(survey, crew, (inflow, finder) -> {
            for (int place = 0; place < teams.size(); place++) {
                Crew.stopIfCancelled();
                List<Cell> team = teams.get(place);
                Way front = frontWay(team, finder);
                double underFire = 0;
                for (Cell member : team) {
                    underFire += underFire(member, front);
                }
                worths[place][inflow] = front.exists() ? Lane.worth(underFire / team.size(), range) : Double.NaN;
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

    Team describe(List<Cell> team) {
        Way[] fronts = new Way[inflows.size()];
        WayFinder.forEachInflow(survey, crew, (inflow, finder) -> fronts[inflow] = frontWay(team, finder));
        return new Team(team.stream()
                .map(cell -> new Team.Member(
                        cell,
                        Stream.of(fronts)
                                .map(front -> new Team.Cover(front.entrance(), underFire(cell, front)))
                                .filter(cover -> cover.underFire() > 0)
                                .toList()))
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

    private double underFire(Cell member, Way way) {
        int seen = 0;
        for (Cell cell : way.lane()) {
            seen += member.squaredDistanceTo(cell) <= range * range
                            && grid.sees(grid.index(member), cell.x() - member.x(), cell.y() - member.y())
                    ? 1
                    : 0;
        }
        return seen == 0 ? 0 : way.underFire() * seen / way.lane().size();
    }
}
