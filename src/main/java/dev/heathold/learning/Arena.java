package dev.heathold.learning;

import dev.heathold.code.agents.Agents;
import dev.heathold.code.agents.Window;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Siege;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A room that episodes are played in. It lends out sieges, since one that has played before has its buffers. */
public final class Arena {
    final String name;
    final Scenario room;
    final Window window;

    /** The agents' places in the room's list of defenders. */
    final List<Integer> agents;

    private final Siege first;
    private final Queue<Siege> idle = new ConcurrentLinkedQueue<>();

    /** Takes a room with its team, and refuses one in which there is nothing to learn. */
    public Arena(String name, Scenario room, int radius) {
        this.name = name;
        this.room = room;
        window = new Window(room, radius);
        Siege siege = new Siege(room, 0);
        if (siege.isOver()) {
            throw new IllegalArgumentException("no entrance ever leads to the team, so there is no siege to play");
        }
        agents = new Agents(siege.view()).ids();
        if (agents.isEmpty()) {
            throw new IllegalArgumentException(
                    "every defender has a route or a tactic of its own, so none is left to be an agent");
        }
        first = siege;
        idle.add(siege);
    }

    Siege lend(long seed) {
        Siege siege = idle.poll();
        if (siege == null) {
            return first.another(seed);
        }
        siege.reset(seed);
        return siege;
    }

    void takeBack(Siege siege) {
        idle.add(siege);
    }
}
