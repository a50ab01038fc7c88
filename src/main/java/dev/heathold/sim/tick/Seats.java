package dev.heathold.sim.tick;

import dev.heathold.bots.Bot;
import dev.heathold.bots.Bots;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.bots.tactics.RouteBot;
import dev.heathold.bots.tactics.SteeredBot;
import dev.heathold.grid.Direction;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.field.LiveDefender;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Who commands whom in a run. Every controller is a bot: a tactic, a route, a player's keys or the caller of a siege. */
public final class Seats {
    private final Run run;
    private final List<BotSeat> seats = new ArrayList<>();

    /** The defenders with no route and no tactic of their own, whom a user's bot or the caller commands. */
    private final List<LiveDefender> free = new ArrayList<>();

    private @Nullable BotSeat callers;
    private List<Order> callersOrders = List.of();

    Seats(Run run) {
        this.run = run;
    }

    /** Defenders of one tactic share one bot. A user's own takes the place of the scenario's tactic. */
    void assign(@Nullable Supplier<? extends Bot> usersBot) {
        seats.clear();
        free.clear();
        run.field.hasBots = false;
        callers = null;
        Map<Tactic, List<LiveDefender>> byTactic = new EnumMap<>(Tactic.class);
        for (LiveDefender defender : run.field.team) {
            if (!defender.plan.route().isEmpty()) {
                seat(() -> new RouteBot(defender.plan.route()), List.of(defender));
                continue;
            }
            boolean isFree = !hasOwnTactic(defender.plan);
            if (isFree) {
                free.add(defender);
            }
            // Holding gives no order, so it needs no seat, but for following a leader.
            if (defender.get(Settings.TACTIC) != Tactic.HOLD && !(isFree && usersBot != null)) {
                byTactic.computeIfAbsent(defender.get(Settings.TACTIC), absent -> new ArrayList<>())
                        .add(defender);
            }
        }
        if (usersBot != null && !free.isEmpty()) {
            seat(usersBot, free);
        }
        byTactic.forEach((tactic, defenders) -> seat(() -> Bots.of(tactic), defenders));
        seatCompanions();
    }

    /** Gives a leader the free defenders that have no seat. One that is told to hold by name stays where it is. */
    private void seatCompanions() {
        boolean anyLeads = false;
        for (LiveDefender defender : run.field.team) {
            anyLeads |= defender.leads;
        }
        if (anyLeads) {
            List<LiveDefender> unseated = free.stream()
                    .filter(defender -> seats.stream().noneMatch(seat -> seat.commands(defender)))
                    .toList();
            if (!unseated.isEmpty()) {
                seat(() -> Bots.of(Tactic.HOLD), unseated);
            }
        }
    }

    private boolean hasOwnTactic(Defender defender) {
        for (Role role : run.scenario.roles()) {
            if (defender.role().equals(Optional.of(role.name())) && namesATactic(role.overrides())) {
                return true;
            }
        }
        return namesATactic(defender.overrides());
    }

    private static boolean namesATactic(List<SettingValue<?>> overrides) {
        for (SettingValue<?> own : overrides) {
            if (own.setting() == Settings.TACTIC) {
                return true;
            }
        }
        return false;
    }

    /** Has one bot command the counterparts of another run's defenders, while the rest hold. */
    SiegeView assignOnly(Bot bot, List<LiveDefender> originals) {
        seats.clear();
        return seat(
                        () -> bot,
                        originals.stream()
                                .map(original -> run.field.team.get(original.id))
                                .toList())
                .view;
    }

    /** Hands a defender to a person's keys, for the rest of the run. It leads from now on, and no other does. */
    public void steer(LiveDefender defender, @Nullable Direction way) {
        free.remove(defender);
        seat(() -> new SteeredBot(way), List.of(defender));

        run.field.team.forEach(mate -> mate.leads = mate.id == defender.id);
        seatCompanions();
    }

    public SiegeView callersView() {
        return new RunView(run, free);
    }

    /** Takes the caller's orders for the next tick. From the first on, their tactic no longer plays these defenders. */
    public void take(List<Order> orders) {
        callersOrders = orders;
        if (callers == null) {
            callers = seat(
                    () -> view -> {
                        List<Order> given = callersOrders;
                        callersOrders = List.of();
                        return given;
                    },
                    free);
        }
    }

    private BotSeat seat(Supplier<? extends Bot> bot, List<LiveDefender> defenders) {
        seats.forEach(seat -> seat.dismiss(defenders));
        seats.add(new BotSeat(run, bot, defenders));
        run.field.hasBots = true;
        return seats.get(seats.size() - 1);
    }

    boolean hasRemoteBot() {
        return !seats.isEmpty() && seats.stream().anyMatch(BotSeat::isRemote);
    }

    void giveOrders() {
        for (int index = 0; index < seats.size(); index++) {
            seats.get(index).giveOrders();
        }
    }

    /** Tells each bot, once, that the run has ended. */
    void end() {
        seats.forEach(BotSeat::end);
    }
}
