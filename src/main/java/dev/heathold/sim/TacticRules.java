package dev.heathold.sim;

import dev.heathold.bots.Bot;
import dev.heathold.bots.Bots;
import dev.heathold.grid.Direction;
import dev.heathold.grid.FlatGrid;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each defender its tactic, and each tick asks the bots among those for their orders. */
final class TacticRules {
    private final Run run;
    private final Battlefield field;
    private final Surroundings surroundings;
    private final Chores chores;
    private final OrderedRule ordered;
    private final List<BotSeat> seats = new ArrayList<>();

    TacticRules(Run run, Battlefield field, Surroundings surroundings, Chores chores) {
        this.run = run;
        this.field = field;
        this.surroundings = surroundings;
        this.chores = chores;
        ordered = new OrderedRule(field, surroundings.walks, chores);
    }

    /** Defenders of one tactic share one bot. A user's own takes the place of the scenario's tactic. */
    void assign(@Nullable Supplier<? extends Bot> usersBot) {
        seats.clear();
        Map<Tactic, BotSeat> builtIn = new EnumMap<>(Tactic.class);
        BotSeat users = null;
        for (LiveDefender defender : field.team) {
            Tactic tactic = defender.get(Settings.TACTIC);
            if (!defender.plan.route().isEmpty()) {
                defender.tactic = new RouteRule(field, surroundings.walks);
                defender.reason = "following its route";
            } else if (usersBot != null && !hasOwnTactic(defender.plan)) {
                users = users != null ? users : seat(usersBot);
                users.enlist(defender);
            } else if (tactic == Tactic.HOLD) {
                defender.reason = "holding its post";
            } else if (tactic == Tactic.FALLBACK) {
                defender.tactic =
                        new FallbackRule(field, surroundings.danger(), surroundings.waysOut(), surroundings.walks);
            } else {
                builtIn.computeIfAbsent(tactic, absent -> seat(() -> Bots.of(tactic)))
                        .enlist(defender);
            }
        }
    }

    private boolean hasOwnTactic(Defender defender) {
        Stream<Role> role =
                run.scenario.roles().stream().filter(known -> defender.role().equals(Optional.of(known.name())));
        return Stream.concat(defender.overrides().stream(), role.flatMap(known -> known.overrides().stream()))
                .anyMatch(own -> own.setting() == Settings.TACTIC);
    }

    /** Has one bot command some defenders, by their numbers, while the rest hold. */
    BotSeat assignOnly(Bot bot, List<LiveDefender> commanded) {
        seats.clear();
        for (LiveDefender defender : field.team) {
            release(defender, TacticRule.HOLD);
        }
        BotSeat seat = seat(() -> bot);
        commanded.forEach(original -> seat.enlist(field.team.get(original.id)));
        return seat;
    }

    private BotSeat seat(Supplier<? extends Bot> bot) {
        seats.add(new BotSeat(run, bot, ordered));
        return seats.get(seats.size() - 1);
    }

    void steer(LiveDefender defender, @Nullable Direction direction) {
        seats.forEach(seat -> seat.dismiss(defender));
        release(
                defender,
                direction == null ? TacticRule.HOLD : new SteeredRule(field, chores, FlatGrid.moveOf(direction)));
        defender.reason = "steered by a player";
    }

    private static void release(LiveDefender defender, TacticRule rule) {
        defender.tactic = rule;
        defender.order = null;
        defender.aim = null;
    }

    boolean hasBots() {
        return !seats.isEmpty();
    }

    void giveOrders() {
        for (int place = 0; place < seats.size(); place++) {
            seats.get(place).giveOrders();
        }
        // A fallback defender reads the danger later in the tick, and must not get the map that a bot happened to ask
        // for.
        surroundings.forgetDanger();
    }

    void end() {
        seats.forEach(BotSeat::end);
    }
}
