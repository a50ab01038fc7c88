package dev.heathold.sim.tick;

import dev.heathold.bots.Bot;
import dev.heathold.bots.NamedBot;
import dev.heathold.bots.Order;
import dev.heathold.sim.Tally;
import dev.heathold.sim.field.Actor;
import dev.heathold.sim.field.LiveDefender;
import dev.heathold.sim.field.LiveZombie;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** One bot with the defenders that it commands. Whatever it does wrong stops here. */
final class BotSeat {
    final RunView view;
    private final Run run;
    private final String name;
    private final Bot bot;
    private final List<LiveDefender> commanded;
    private boolean hasEnded;

    BotSeat(Run run, Supplier<? extends Bot> maker, List<LiveDefender> defenders) {
        this.run = run;
        commanded = new ArrayList<>(defenders);
        name = maker instanceof NamedBot named ? named.name() : "";
        view = new RunView(run, commanded);
        try {
            bot = Objects.requireNonNull(maker.get(), "its maker gave null");
        } catch (Throwable thrown) {
            throw BotFaults.failure(name, "couldn't be made", thrown);
        }
    }

    boolean isRemote() {
        return bot instanceof RemoteBot remote && remote.isRemote();
    }

    void dismiss(List<LiveDefender> defenders) {
        commanded.removeAll(defenders);
    }

    void giveOrders() {
        boolean anyStands = false;
        for (int i = 0; i < commanded.size(); i++) {
            LiveDefender defender = commanded.get(i);
            defender.order = null;
            defender.aim = null;
            defender.reason = "given no order";
            anyStands |= defender.health > 0;
        }
        if (anyStands) {
            try {
                for (Order order :
                        Objects.requireNonNull(bot.play(view), "play gave null in place of a list of orders")) {
                    take(Objects.requireNonNull(order, "play gave null in place of an order"));
                }
            } catch (Throwable thrown) {
                throw BotFaults.failure(name, "failed at tick " + run.field.tick + " " + run.describe(), thrown);
            }
        }
    }

    private void take(Order order) {
        List<LiveDefender> team = run.field.team;
        LiveDefender defender =
                order.defender() >= 0 && order.defender() < team.size() ? team.get(order.defender()) : null;
        if (defender == null || !commanded.contains(defender)) {
            commanded.get(0).count(Tally.ILLEGAL, 1);
            run.chronicle.refused(
                    order, defender == null ? "there is no such defender" : "that defender isn't this bot's");
            return;
        } else if (defender.doorMove != Actor.NO_MOVE) {
            // It can only go on, whatever it is told, and that is no fault of the bot's.
            defender.reason = "going through a door";
            return;
        }
        LiveZombie aim = run.orders.aimOf(order);
        String refusal = defender.health == 0
                ? "it is down"
                : defender.order != null ? "it has an order already" : run.orders.refusalOf(defender, order, aim);
        if (refusal == null) {
            defender.order = order;
            defender.aim = aim;
            run.chronicle.ordered(order);
        } else {
            defender.count(Tally.ILLEGAL, 1);
            defender.reason = "its order was refused: " + refusal;
            run.chronicle.refused(order, refusal);
        }
    }

    boolean commands(LiveDefender defender) {
        return commanded.contains(defender);
    }

    void end() {
        if (hasEnded) {
            return;
        }
        hasEnded = true;
        try {
            bot.end(view);
        } catch (Throwable thrown) {
            throw BotFaults.failure(name, "failed at the end " + run.describe(), thrown);
        }
    }
}
