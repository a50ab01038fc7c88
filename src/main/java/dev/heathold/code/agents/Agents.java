package dev.heathold.code.agents;

import dev.heathold.bots.DefenderView;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.bots.ZombieView;
import dev.heathold.scenario.Settings;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The defenders that a policy plays in one siege: all that take a bot's orders, but for a vital one that the team
 * protects. Each stays an agent to the end, so that every observation has one shape.
 *
 * <p>An agent's observation is its {@link AgentState} as little-endian floats, a byte for each of the {@link Actions}
 * that says if it is legal, its {@link Window}, and padding to a multiple of four bytes.
 */
public final class Agents {
    private final List<DefenderView> defenders;

    /** Takes the view of the first tick. */
    public Agents(SiegeView view) {
        boolean areAllVital = view.scenario().get(Settings.DEFENDER_VITAL);
        defenders = view.mine().stream()
                .filter(defender -> areAllVital || !defender.get(Settings.DEFENDER_VITAL))
                .toList();
    }

    /** Returns their places in the room's list of defenders. */
    public List<Integer> ids() {
        return defenders.stream().map(DefenderView::id).toList();
    }

    public int count() {
        return defenders.size();
    }

    /** Returns the length of one agent's observation. */
    public static int bytesFor(int radius) {
        return (Float.BYTES * AgentState.NAMES.size() + Actions.NAMES.size() + Window.bytesFor(radius) + 3) & ~3;
    }

    /** Writes each agent's observation in turn. One that has fallen sees nothing. */
    public void observe(SiegeView view, Window window, byte[] bytes, int start) {
        int length = bytesFor(window.radius);
        Arrays.fill(bytes, start, start + count() * length, (byte) 0);
        ByteBuffer out = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        List<DefenderView> team = view.team();
        List<ZombieView> zombies = view.zombies();
        for (int agent = 0; agent < count(); agent++) {
            DefenderView defender = defenders.get(agent);
            int mask = start + agent * length + Float.BYTES * AgentState.NAMES.size();
            for (int legal = Actions.legal(view, team, defender); legal != 0; legal &= legal - 1) {
                bytes[mask + Integer.numberOfTrailingZeros(legal)] = 1;
            }
            if (defender.health() > 0 || defender.isDowned()) {
                AgentState.write(view, team, zombies, defender, out.position(start + agent * length));
                window.write(view, team, zombies, defender.at(), bytes, mask + Actions.NAMES.size());
            }
        }
    }

    /** Returns the orders for an action each. Standing needs none. */
    public List<Order> ordersFor(SiegeView view, byte[] actions, int start) {
        List<Order> orders = new ArrayList<>(count());
        for (int agent = 0; agent < count(); agent++) {
            if (actions[start + agent] != 0 && defenders.get(agent).health() > 0) {
                orders.add(Actions.orderOf(view, defenders.get(agent), actions[start + agent]));
            }
        }
        return orders;
    }

    /** Writes, for each agent, the legal action that is nearest to its order among some. */
    public void actionsFor(SiegeView view, List<Order> orders, byte[] actions, int start) {
        Arrays.fill(actions, start, start + count(), (byte) 0);
        for (Order order : orders) {
            for (int agent = 0; agent < count(); agent++) {
                DefenderView defender = defenders.get(agent);
                if (defender.id() == order.defender()) {
                    int action = Actions.nearestTo(view, defender, order);
                    actions[start + agent] =
                            (byte) (((Actions.legal(view, view.team(), defender) >> action) & 1) * action);
                }
            }
        }
    }
}
