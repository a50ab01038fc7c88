package dev.heathold.sim.tick;

import dev.heathold.sim.Outcome;
import dev.heathold.sim.Result;
import dev.heathold.sim.field.LiveDefender;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** How long a run's defenders held. One that still stands counts as if it fell now. */
public final class Lifetimes {
    private Lifetimes() {}

    public static Result resultOf(Run run, Outcome outcome) {
        double held = meanOf(run, defender -> ticksOf(run, defender));
        Optional<Result.Breach> breach = Optional.empty();
        int earliest = Integer.MAX_VALUE;
        for (LiveDefender defender : run.field.team) {
            LiveDefender.Ending ending = defender.ending;
            if (ending != null && ending.entrance() >= 0 && ending.sequence() < earliest) {
                earliest = ending.sequence();
                breach = Optional.of(new Result.Breach(ending.tick(), defender.id, defender.at(), ending.entrance()));
            }
        }
        return new Result(
                run.seed(), outcome, held, run.field.tick, run.chronicle.kills, run.chronicle.firstBite, breach);
    }

    public static int ticksOf(Run run, LiveDefender defender) {
        return defender.ending == null ? run.field.tick : defender.ending.tick();
    }

    public static double wavesOf(Run run) {
        return meanOf(run, defender -> {
            if (defender.ending != null) {
                return defender.ending.waves();
            }
            return run.outcome() == Outcome.CLEARED
                    ? run.waves.clock.begun() + (double) defender.health / defender.fullHealth
                    : run.waves.clock.held(run.field.tick);
        });
    }

    /** Guesses at the waves that a run which was cut short would have held: the fewer zombies get to a team, the longer it lasts. */
    public static double outlookOf(Run run) {
        double sent = (double) run.chronicle.kills + run.field.zombies.size() + run.waves.waiting();
        return wavesOf(run) * (sent + 1) / (run.chronicle.kills + 1);
    }

    /** Vital defenders don't count, unless all are. */
    private static double meanOf(Run run, ToDoubleFunction<LiveDefender> measure) {
        boolean allVital = true;
        for (LiveDefender defender : run.field.team) {
            allVital &= defender.vital;
        }
        double sum = 0;
        int count = 0;
        for (LiveDefender defender : run.field.team) {
            if (allVital || !defender.vital) {
                sum += measure.applyAsDouble(defender);
                count++;
            }
        }
        return sum / count;
    }
}
