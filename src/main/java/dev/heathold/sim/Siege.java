package dev.heathold.sim;

import dev.heathold.bots.Bot;
import dev.heathold.bots.BotException;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.heat.diffusion.FlatScent;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.field.Actor;
import dev.heathold.sim.field.LiveDefender;
import dev.heathold.sim.field.LiveKind;
import dev.heathold.sim.tick.Commons;
import dev.heathold.sim.tick.Lifetimes;
import dev.heathold.sim.tick.Run;
import dev.heathold.sim.tick.Snapshots;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One run of a scenario. Unless it is steered or retuned, it is a pure function of the scenario, the seed and any bot:
 * the same on any number of threads and any JDK.
 *
 * <p>In a tick, waves come in, the scent advances, defenders shoot, move or work, and zombies bite, strike or move. The caller owns the loop: {@link #view} and {@link #step(List)} play the team from outside, {@link #reset} starts again
 * on another seed, and {@link #close} lets go of any program behind a bot. Not safe for several threads.
 */
public final class Siege implements AutoCloseable {
    private final Run run;
    private final @Nullable Supplier<? extends Bot> bot;

    /** Sets up a run on the calling thread. */
    public Siege(Scenario scenario, long seed) {
        this(scenario, seed, Workers.single());
    }

    /**
     * Sets up a run whose scent, on a large map, is shared among some workers.
     *
     * @throws IllegalArgumentException if the scenario has no defender
     */
    public Siege(Scenario scenario, long seed, Workers workers) {
        this(scenario, null, seed, workers);
    }

    /**
     * As above, with a bot in place of the scenario's tactic. A defender with a route, or with a tactic of its own or of
     * its role's, keeps that. If the bot fails, playing throws a {@link BotException}.
     *
     * @param bot makes the bot; null for none
     */
    public Siege(Scenario scenario, @Nullable Supplier<? extends Bot> bot, long seed, Workers workers) {
        this(new Run(scenario, Scheduler.of(workers), Commons.of(scenario)), bot, seed);
    }

    private Siege(Run run, @Nullable Supplier<? extends Bot> bot, long seed) {
        this.run = run;
        this.bot = bot;
        run.restart(run.scenario.defenders(), bot, seed);
    }

    /** Sets up a run like this one on another seed. The two share what they work out of the map, and any thread may ask. */
    public Siege another(long seed) {
        return new Siege(new Run(run.scenario, run.scheduler, run.commons), bot, seed);
    }

    /** Starts again, as a new siege on this seed would, and keeps the buffers. */
    public void reset(long seed) {
        run.close();
        run.chases.retune(run.scenario.settings());
        run.restart(run.scenario.defenders(), bot, seed);
    }

    /**
     * Lets the next tick's zombies in, and returns the siege as a bot would see it then. The view's own defenders are those
     * with no route, and with no tactic of their own or of their role's.
     */
    public SiegeView view() {
        run.awaitOrders(true);
        return run.seats.callersView();
    }

    /** As {@link #step()}, with these orders for the {@link #view}'s defenders. From now on they take no others. */
    public Frame step(List<Order> orders) {
        run.seats.take(List.copyOf(orders));
        return step();
    }

    /** As {@link #step(List)}, but quicker, since it makes no frame. */
    public void advance(List<Order> orders) {
        run.seats.take(List.copyOf(orders));
        run.playTick(false);
    }

    /** Tells its bots that the run has ended, if they haven't heard so. */
    @Override
    public void close() {
        run.close();
    }

    /** Returns whether the run has ended. */
    public boolean isOver() {
        return run.outcome() != null;
    }

    /** Plays one tick, unless the run is over, and returns the state after it with the tick's events. */
    public Frame step() {
        run.playTick(true);
        return frame();
    }

    /** Plays to the end, if the run isn't there yet, and returns its result. */
    public Result finish() {
        return Lifetimes.resultOf(run, run.playToEnd());
    }

    /** Returns the mean of the waves that its defenders held. Before the end, those that stand count as if they fell now. */
    public double wavesHeld() {
        return Lifetimes.wavesOf(run);
    }

    /** Returns the state now, with the events of the last {@link #step}. */
    public Frame frame() {
        return Snapshots.frameOf(run);
    }

    /**
     * Takes a defender over from its tactic or route. It keeps going that way, paying for each move as usual. Facing a
     * damaged barrier or a downed team-mate, it works on that. The others follow it as its companions.
     *
     * @param defender from 0, in the scenario's order
     * @param direction null to stand and shoot
     * @throws IndexOutOfBoundsException if there is no such defender
     */
    public void steer(int defender, @Nullable Direction direction) {
        List<LiveDefender> team = run.field.team;
        if (defender < 0 || defender >= team.size()) {
            throw new IndexOutOfBoundsException("There is no defender " + defender
                    + " to steer. They are numbered from 0 to " + (team.size() - 1) + ".");
        }
        run.seats.steer(team.get(defender), direction);
    }

    /** Hunts from now on by the chase and the scent settings of these. Their other settings are passed over. */
    public void retune(Settings settings) {
        run.chases.retune(settings);
    }

    /** Returns a copy of the scent, while zombies hunt by it. */
    public Optional<Field> scent() {
        return Optional.ofNullable(run.chases.scent()).map(FlatScent::toField);
    }

    /** Returns the map that tactics read: 1 under a zombie, falling to 0 at a walk of 9 cells. */
    public Field liveDanger() {
        return run.danger().toField();
    }

    /** Returns which way a zombie of no kind on a cell would step or strike now, if no body were in its way. */
    public Optional<Direction> stepFrom(Cell cell) {
        FlatGrid grid = run.field.grid;
        if (!grid.isWalkable(cell)) {
            return Optional.empty();
        }
        int index = grid.index(cell);
        LiveKind plain = run.kinds.get(0);
        int move = run.chases.of(plain).best(index, grid.movesAt(index) | run.chases.blowsFrom(plain, index));
        return move == Actor.NO_MOVE ? Optional.empty() : Optional.of(FlatGrid.direction(move));
    }
}
