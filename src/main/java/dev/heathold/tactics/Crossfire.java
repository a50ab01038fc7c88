package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Sight;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The fire that a team pools on each approach. Zombies walk to the nearest member, and all who see them shoot. */
final class Crossfire {
    private final Scenario scenario;
    private final double range;
    private final Map<Cell, List<Way>> ways = new HashMap<>();

    /** Gets ready for any team on these cells. */
    Crossfire(Scenario scenario, List<Cell> cells) {
        this.scenario = scenario;
        range = LaneTracer.rangeOf(scenario);
        List<List<Way>> found = Way.toEach(scenario, cells);
        for (int place = 0; place < cells.size(); place++) {
            ways.put(cells.get(place), found.get(place));
        }
    }

    /** Returns the {@code lane} criterion of a whole team. For one member it is that cell's own. */
    double lane(List<Cell> team) {
        double sum = 0;
        double strengths = 0;
        for (int entrance = 0; entrance < scenario.entrances().size(); entrance++) {
            Way front = frontWay(team, entrance);
            if (front.exists()) {
                double underFire = 0;
                for (Cell member : team) {
                    underFire += underFire(member, front);
                }
                double strength = scenario.entrances().get(entrance).strength();
                sum += strength * Lane.worth(underFire / team.size(), range);
                strengths += strength;
            }
        }
        return sum / strengths;
    }

    List<Team.Member> members(List<Cell> team) {
        List<Way> fronts = new ArrayList<>();
        for (int entrance = 0; entrance < scenario.entrances().size(); entrance++) {
            fronts.add(frontWay(team, entrance));
        }
        return team.stream()
                .map(cell -> new Team.Member(
                        cell,
                        fronts.stream()
                                .map(front -> new Team.Cover(front.entrance(), underFire(cell, front)))
                                .filter(cover -> cover.underFire() > 0)
                                .toList()))
                .toList();
    }

    private Way frontWay(List<Cell> team, int entrance) {
        Way front = wayTo(team.get(0), entrance);
        for (Cell member : team) {
            Way way = wayTo(member, entrance);
            front = !front.exists() || way.walk() < front.walk() ? way : front;
        }
        return front;
    }

    private Way wayTo(Cell cell, int entrance) {
        return Objects.requireNonNull(ways.get(cell)).get(entrance);
    }

    private double underFire(Cell member, Way way) {
        int seen = 0;
        for (Cell cell : way.lane()) {
            seen += member.squaredDistanceTo(cell) <= range * range && Sight.isClear(scenario.grid(), member, cell)
                    ? 1
                    : 0;
        }
        return seen == 0 ? 0 : way.underFire() * seen / way.lane().size();
    }
}
