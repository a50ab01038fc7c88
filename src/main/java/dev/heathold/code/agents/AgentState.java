package dev.heathold.code.agents;

import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SiegeView;
import dev.heathold.bots.ZombieView;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Settings;
import java.nio.ByteBuffer;
import java.util.List;

/** What an agent knows of itself, and the way to what may lie beyond its window. Each number is from -1 to 1. */
public final class AgentState {
    public static final List<String> NAMES = List.of(
            "health",
            "downed",
            "magazine",
            "ammo",
            "refilling",
            "ready",
            "stride",
            "range",
            "speed",
            "wave",
            "target",
            "target_x",
            "target_y",
            "team_x",
            "team_y",
            "post_x",
            "post_y",
            "downed_x",
            "downed_y");

    /** An offset is in these many cells. One that is longer keeps only its direction. */
    private static final double REACH = 8;

    /** The range, in cells, and the wave that count as a half. */
    private static final double HALF = 10;

    private AgentState() {}

    static void write(
            SiegeView view, List<DefenderView> team, List<ZombieView> zombies, DefenderView agent, ByteBuffer out) {
        int magazine = agent.get(Settings.DEFENDER_MAGAZINE);
        out.putFloat((float) agent.health() / agent.fullHealth())
                .putFloat(agent.isDowned() ? 1 : 0)
                .putFloat(magazine == 0 ? 1 : (float) agent.shots() / magazine)
                .putFloat((float) agent.ammoLeft())
                .putFloat(agent.isRefilling() ? 1 : 0)
                .putFloat(1f / (1 + agent.readyIn()))
                .putFloat((float) Math.min(1, agent.stride()))
                .putFloat((float) (agent.range() / (agent.range() + HALF)))
                .putFloat((float) (agent.speed() / (agent.speed() + 1)))
                .putFloat((float) (view.wave() / (view.wave() + HALF)));
        Cell at = agent.at();
        Cell target = targetOf(view, zombies, agent);
        out.putFloat(target.equals(at) ? 0 : 1);
        putOffset(out, at, target);
        putOffsetOfTeam(out, team, agent);
        putOffset(out, at, agent.post());
        putOffset(out, at, nearestDowned(team, agent));
    }

    /** Returns the cell of the zombie that it would shoot, or else its own. */
    private static Cell targetOf(SiegeView view, List<ZombieView> zombies, DefenderView agent) {
        Cell nearest = agent.at();
        double least = Double.POSITIVE_INFINITY;
        for (ZombieView zombie : zombies) {
            double squared = zombie.at().squaredDistanceTo(agent.at());
            if (squared < least && view.canShoot(agent, zombie)) {
                least = squared;
                nearest = zombie.at();
            }
        }
        return nearest;
    }

    private static Cell nearestDowned(List<DefenderView> team, DefenderView agent) {
        Cell nearest = agent.at();
        double least = Double.POSITIVE_INFINITY;
        for (DefenderView mate : team) {
            if (mate.isDowned() && mate.id() != agent.id() && mate.at().squaredDistanceTo(agent.at()) < least) {
                least = mate.at().squaredDistanceTo(agent.at());
                nearest = mate.at();
            }
        }
        return nearest;
    }

    private static void putOffsetOfTeam(ByteBuffer out, List<DefenderView> team, DefenderView agent) {
        double dx = 0;
        double dy = 0;
        int mates = 0;
        for (DefenderView mate : team) {
            if (mate.id() != agent.id() && !mate.isDowned()) {
                dx += mate.at().x() - agent.at().x();
                dy += mate.at().y() - agent.at().y();
                mates++;
            }
        }
        putOffset(out, dx / Math.max(1, mates), dy / Math.max(1, mates));
    }

    private static void putOffset(ByteBuffer out, Cell from, Cell to) {
        putOffset(out, to.x() - from.x(), to.y() - from.y());
    }

    private static void putOffset(ByteBuffer out, double dx, double dy) {
        double scale = 1 / Math.max(REACH, Math.sqrt(dx * dx + dy * dy));
        out.putFloat((float) (dx * scale)).putFloat((float) (dy * scale));
    }
}
