package dev.heathold.sim;

import dev.heathold.bots.Order;
import dev.heathold.grid.FlatGrid;

/** Copies a run's state for a viewer. */
final class Snapshots {
    private Snapshots() {}

    static Frame frameOf(Run run) {
        return new Frame(
                run.field.tick,
                run.waves.clock.begun(),
                run.chronicle.kills,
                run.field.defenders.stream().map(Snapshots::bodyOf).toList(),
                run.field.zombies.stream().map(Snapshots::bodyOf).toList(),
                run.chronicle.events());
    }

    static Scene sceneOf(Run run) {
        Battlefield field = run.field;
        return new Scene(
                frameOf(run),
                field.team.stream()
                        .filter(defender -> defender.health > 0 || defender.isDowned())
                        .map(defender -> statusOf(defender, field))
                        .toList(),
                field.zombies.stream().map(zombie -> zombie.kind.number).toList(),
                field.terrain.barriers.stream()
                        .filter(cell -> !cell.gone)
                        .map(cell -> new Scene.BarrierStatus(cell.barrier(), cell.at(), cell.health, cell.fullHealth))
                        .toList(),
                run.waves.waiting(),
                Lifetimes.wavesOf(run));
    }

    private static Frame.Body bodyOf(Actor actor) {
        return new Frame.Body(actor.id, actor.at(), actor.health, actor.fullHealth);
    }

    private static Scene.DefenderStatus statusOf(LiveDefender defender, Battlefield field) {
        int lastTick = field.tick - 1;
        boolean beingRevived = defender.isDowned() && defender.reviveWork > 0 && defender.revivedLastAt == lastTick;
        return new Scene.DefenderStatus(
                bodyOf(defender),
                defender.shots,
                defender.magazine,
                defender.isRefilling() ? (double) (defender.refilledAt - lastTick) / defender.refill : 0,
                defender.isDowned() ? (double) (defender.fallsAt - lastTick) / defender.bleed : 0,
                beingRevived ? Math.min(1, (double) defender.reviveWork / field.team.get(defender.reviver).revive) : 0,
                orderOf(defender, field));
    }

    /** Says what a defender with no bot did as the order that would have had it do so. */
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
                        && field.canShoot(defender, target)
                        && defender.choice != TacticRule.WORKED
                ? order.aimingAt(target.id)
                : order;
    }
}
