package dev.heathold.sim.tick;

import dev.heathold.bots.Order;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.sim.Frame;
import dev.heathold.sim.defenders.Orders;
import dev.heathold.sim.field.Actor;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.LiveDefender;
import dev.heathold.sim.field.LiveSupply;
import dev.heathold.sim.field.LiveZombie;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Copies a run's state for a viewer. */
public final class Snapshots {
    private Snapshots() {}

    public static Frame frameOf(Run run) {
        Battlefield field = run.field;
        return new Frame(
                field.tick,
                run.waves.clock.begun(),
                run.chronicle.kills,
                run.waves.waiting(),
                Lifetimes.wavesOf(run),
                field.team.stream()
                        .filter(defender -> defender.health > 0 || defender.isDowned())
                        .map(defender -> statusOf(defender, field))
                        .toList(),
                field.zombies.stream()
                        .map(zombie -> bodyOf(zombie, zombie.kind.number))
                        .toList(),
                field.terrain.barriers.stream()
                        .filter(cell -> !cell.gone)
                        .map(cell -> new Frame.BarrierStatus(cell.barrier(), cell.at(), cell.health, cell.fullHealth))
                        .toList(),
                effectsIn(field),
                run.chronicle.events());
    }

    private static Frame.Effects effectsIn(Battlefield field) {
        Function<Predicate<LiveZombie>, List<Integer>> those =
                test -> field.zombies.stream().filter(test).map(LiveZombie::id).toList();
        return new Frame.Effects(
                field.pools.cells(),
                field.supplies.stream()
                        .filter(supply -> supply.backAt >= field.tick)
                        .map(LiveSupply::number)
                        .toList(),
                those.apply(LiveZombie::isIdle),
                those.apply(zombie -> zombie.stunnedUntil >= field.tick));
    }

    private static Frame.Body bodyOf(Actor actor, int kind) {
        return new Frame.Body(actor.id, actor.at(), actor.health, actor.fullHealth, kind);
    }

    private static Frame.DefenderStatus statusOf(LiveDefender defender, Battlefield field) {
        int lastTick = field.tick - 1;
        boolean beingRevived = defender.isDowned() && defender.reviveWork > 0 && defender.revivedLastAt == lastTick;
        return new Frame.DefenderStatus(
                bodyOf(defender, 0),
                defender.shots,
                defender.magazine,
                defender.isRefilling() ? (double) (defender.refilledAt - lastTick) / defender.refill : 0,
                defender.isDowned() ? (double) (defender.fallsAt - lastTick) / defender.bleed : 0,
                beingRevived ? Math.min(1, (double) defender.reviveWork / field.team.get(defender.reviver).revive) : 0,
                defender.ammoLeft(),
                defender.facing,
                orderOf(defender, field));
    }

    /** Says what a defender with no order did as the order that would have had it do so. */
    private static Order orderOf(LiveDefender defender, Battlefield field) {
        if (defender.isDowned()) {
            return Order.stand(defender.id).because("downed");
        }
        Order order = defender.order;
        if (order == null) {
            order = (defender.choice < 0
                            ? Order.stand(defender.id)
                            : Order.move(defender.id, FlatGrid.direction(defender.choice)))
                    .because(defender.reason);
        }
        LiveZombie target = defender.lastTarget;
        return order.zombie().isEmpty()
                        && target != null
                        && field.targeting.canShoot(defender, target)
                        && defender.choice != Orders.WORKED
                ? order.aimingAt(target.id)
                : order;
    }
}
