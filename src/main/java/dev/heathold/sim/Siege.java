package dev.heathold.sim;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Field;
import dev.heathold.grid.Internal;
import dev.heathold.grid.Workers;
import dev.heathold.heat.Scent;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One run of a scenario. Unless it is steered or retuned, it is a pure function of the scenario and the seed: the same
 * on any number of threads and any JDK.
 *
 * <p>In a tick, waves come in, the scent advances, defenders shoot or move, and zombies bite or move. Not safe for
 * several threads.
 */
public final class Siege {
    /** A defender's tick costs about as much as this many zombies'. */
    private static final long EFFORT_OF_A_DEFENDER = 10;

    private final Scenario scenario;
    private final Workers workers;
    private final int maxTicks;
    private final Battlefield field;
    private final Dice dice = new Dice(2);
    private final Chronicle chronicle;
    private final Waves waves;
    private final Combat combat;
    private final Drills drills;
    private final DistanceHunt shortestWalk;
    private final List<Guard> team = new ArrayList<>();

    private @Nullable HeatHunt heatHunt;
    private Hunt hunt;
    private long seed;
    private long effort;
    private @Nullable Outcome outcome;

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
        this(scenario, workers);
        restart(scenario.defenders(), seed);
    }

    /** Makes the buffers, which {@link #restart} then uses for run after run. */
    Siege(Scenario scenario, Workers workers) {
        this.scenario = scenario;
        this.workers = workers;
        maxTicks = scenario.get(Settings.MAX_TICKS);
        field = new Battlefield(scenario);
        chronicle = new Chronicle(field);
        waves = new Waves(scenario, field);
        combat = new Combat(scenario, field, chronicle, dice);
        drills = new Drills(field);
        shortestWalk = new DistanceHunt(field);
        hunt = huntBy(scenario.settings());
    }

    void restart(List<Defender> defenders, long newSeed) {
        if (defenders.isEmpty()) {
            throw new IllegalArgumentException("A siege needs at least one defender.");
        }
        seed = newSeed;
        effort = 0;
        dice.reseed(seed);
        waves.restart(seed);
        chronicle.restart();
        field.clear();
        team.clear();
        for (Defender defender : defenders) {
            Guard guard = new Guard(team.size(), defender, scenario.settings());
            guard.drill = drills.of(guard, scenario.get(Settings.TACTIC));
            team.add(guard);
            field.add(guard);
        }
        if (heatHunt != null) {
            heatHunt.scent.clear();
        }
        outcome = anyEntranceLeadsToGuard(false) ? null : Outcome.UNREACHABLE;
    }

    private Hunt huntBy(Settings settings) {
        Chase chase = settings.get(Settings.CHASE);
        return switch (chase) {
            case DIRECT -> new DirectHunt(field);
            case DISTANCE -> shortestWalk;
            case HEAT -> {
                if (heatHunt == null) {
                    heatHunt = new HeatHunt(field, new Scent(field.grid, settings, workers), dice);
                }
                heatHunt.scent.retune(settings);
                yield heatHunt;
            }
        };
    }

    /** Returns whether the run has ended. */
    public boolean isOver() {
        return outcome != null;
    }

    /** Plays one tick, unless the run is over, and returns the state after it with the tick's events. */
    public Frame step() {
        playTick(true);
        return frame();
    }

    /** Plays to the end, if the run isn't there yet, and returns its result. */
    public Result finish() {
        while (outcome == null) {
            Workers.stopIfCancelled();
            playTick(false);
        }
        long lifetimes = 0;
        for (Guard guard : team) {
            lifetimes += guard.health > 0 ? field.tick : guard.fell;
        }
        double held = (double) lifetimes / team.size();
        return new Result(seed, outcome, held, field.tick, chronicle.kills, chronicle.firstBite, chronicle.breach);
    }

    private void playTick(boolean watched) {
        chronicle.beginTick(watched);
        if (outcome != null) {
            return;
        }
        waves.play(chronicle);
        hunt.prepare();
        combat.playDefenders();
        combat.playZombies(hunt);
        field.tick++;
        effort += field.zombies.size()
                + EFFORT_OF_A_DEFENDER * field.guards.size()
                + (hunt instanceof HeatHunt ? field.grid.indexCount() : 0);
        if (field.guards.isEmpty()) {
            outcome = Outcome.OVERRUN;
        } else if (waves.haveAllCome() && !anyZombieLeadsToGuard() && !anyEntranceLeadsToGuard(true)) {
            outcome = Outcome.CLEARED;
        } else if (field.tick >= maxTicks) {
            outcome = Outcome.TIMEOUT;
        }
    }

    /** Returns the work done since the start, in zombie-ticks. Unlike a time, it is the same on every machine. */
    long effort() {
        return effort;
    }

    private boolean anyZombieLeadsToGuard() {
        for (int place = 0; place < field.zombies.size(); place++) {
            if (shortestWalk.leadsToGuard(field.zombies.get(place).index)) {
                return true;
            }
        }
        return false;
    }

    private boolean anyEntranceLeadsToGuard(boolean onlyWithQueue) {
        for (int entrance = 0; entrance < scenario.entrances().size(); entrance++) {
            if (!onlyWithQueue || waves.hasQueueAt(entrance)) {
                for (Cell cell : scenario.entrances().get(entrance).cells()) {
                    if (shortestWalk.leadsToGuard(field.grid.index(cell))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Returns the state now, with the events of the last {@link #step}. */
    public Frame frame() {
        return new Frame(
                field.tick,
                waves.begun(),
                chronicle.kills,
                bodiesOf(field.guards),
                bodiesOf(field.zombies),
                chronicle.events());
    }

    private static List<Frame.Body> bodiesOf(List<? extends Actor> actors) {
        return actors.stream()
                .map(actor -> new Frame.Body(actor.id, Chronicle.cellOf(actor), actor.health, actor.fullHealth))
                .toList();
    }

    /**
     * Takes a defender over from its tactic or route. It keeps going that way, paying for each move as usual.
     *
     * @param defender from 0, in the scenario's order
     * @param direction null to stand and shoot
     */
    public void steer(int defender, @Nullable Direction direction) {
        team.get(defender).drill = direction == null
                ? Drill.HOLD
                : new SteeredDrill(field, List.of(Direction.values()).indexOf(direction));
    }

    /** Hunts from now on by the chase and the scent settings of these. Their other settings are passed over. */
    public void retune(Settings settings) {
        hunt = huntBy(settings);
    }

    /** Returns a copy of the scent, while zombies hunt by it. */
    public Optional<Field> scent() {
        return hunt instanceof HeatHunt heat ? Optional.of(heat.scent.toField()) : Optional.empty();
    }

    /** Returns the map that {@code fallback} reads: 1 under a zombie, falling to 0 at a walk of 9 cells. */
    public Field liveDanger() {
        return drills.danger().toField();
    }

    /** Returns which way a zombie on a cell would step now, if no body were in its way. */
    @Internal
    public Optional<Direction> stepFrom(Cell cell) {
        if (!field.grid.tile(cell).isWalkable()) {
            return Optional.empty();
        }
        int index = field.grid.index(cell);
        int move = hunt.best(index, field.grid.movesAt(index));
        return move == Actor.NO_MOVE ? Optional.empty() : Optional.of(Direction.ofMove(move));
    }
}
