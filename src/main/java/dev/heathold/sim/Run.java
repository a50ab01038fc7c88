package dev.heathold.sim;

import dev.heathold.bots.Bot;
import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Crew;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parts of a siege, and the order of a tick. It keeps its buffers from one run to the next. */
final class Run {
    /** A defender's tick costs about as much as this many zombies'. */
    private static final long EFFORT_OF_A_DEFENDER = 10;

    /** Likewise, for one that a bot commands. */
    private static final long EFFORT_OF_AN_ORDER = 60;

    final Scenario scenario;
    final Battlefield field;
    final List<LiveKind> kinds;
    final Chronicle chronicle;
    final Waves waves;
    final Chases chases;
    final Surroundings surroundings;
    final TacticRules tactics;
    final Supplier<List<Cell>> positions;

    private final Dice dice = new Dice(2);
    private final Casualties casualties;
    private final DefendersTurn defendersTurn;
    private final ZombiesTurn zombiesTurn;
    private final Crew crew;
    private final int maxTicks;
    private final int backlog;

    private @Nullable Run rehearsal;
    private @Nullable Outcome outcome;
    private long seed;
    private long effort;
    private boolean isRehearsal;

    Run(Scenario scenario, Crew crew, Supplier<List<Cell>> positions) {
        this.scenario = scenario;
        this.crew = crew;
        this.positions = positions;
        maxTicks = scenario.get(Settings.MAX_TICKS);
        backlog = scenario.get(Settings.WAVE_BACKLOG);
        field = new Battlefield(scenario);
        kinds = LiveKind.allOf(scenario);
        chronicle = new Chronicle(field);
        waves = new Waves(scenario, field, kinds, chronicle);
        surroundings = new Surroundings(field, kinds.get(0));
        chases = new Chases(
                field,
                kinds,
                scenario.settings(),
                new WaysToEachDefender(field, surroundings.zombieWalks, this::hasBots),
                dice,
                crew);
        casualties = new Casualties(field, waves.clock, chronicle);
        Chores chores = new Chores(field, casualties, chronicle);
        defendersTurn = new DefendersTurn(field, waves, chores, casualties, chronicle, dice);
        zombiesTurn = new ZombiesTurn(field, chases, casualties, chronicle, dice);
        tactics = new TacticRules(this, field, surroundings, chores);
    }

    void restart(List<Defender> defenders, @Nullable Supplier<? extends Bot> bot, long newSeed) {
        if (defenders.isEmpty()) {
            throw new IllegalArgumentException("A siege needs at least one defender.");
        }
        clear(newSeed);
        field.tick = 0;
        field.terrain.restart();
        field.team.clear();
        int fighters = 0;
        for (Defender plan : defenders) {
            LiveDefender defender = new LiveDefender(field.team.size(), plan, scenario.settingsOf(plan), field);
            field.team.add(defender);
            field.add(defender);
            fighters += defender.vital ? 0 : 1;
        }
        waves.restart(seed, fighters);
        casualties.restart();
        chases.restart();
        outcome = waves.open.anyLeadsToTheTeam() ? null : Outcome.UNREACHABLE;
        tactics.assign(outcome == null ? bot : null);
    }

    private boolean hasBots() {
        return tactics.hasBots();
    }

    private void clear(long newSeed) {
        seed = newSeed;
        effort = 0;
        dice.reseed(seed);
        chronicle.restart();
        surroundings.forgetDanger();
        field.clear();
    }

    long seed() {
        return seed;
    }

    /** Says which run this is, to follow "at tick 12". */
    String describe() {
        return isRehearsal ? "while playing ahead" : "of seed " + seed;
    }

    @Nullable
    Outcome outcome() {
        return outcome;
    }

    /** Returns the work done since the start, in zombie-ticks. Unlike a time, it is the same on every machine. */
    long effort() {
        return effort;
    }

    Outcome playToEnd() {
        while (outcome == null) {
            Crew.stopIfCancelled();
            playTick(false);
        }
        return outcome;
    }

    void playTick(boolean watched) {
        chronicle.beginTick(watched);
        if (outcome == null) {
            openTick();
            closeTick();
            if (outcome != null) {
                tactics.end();
            }
        }
    }

    /** Plays up to the moment at which tactics look. */
    private void openTick() {
        field.terrain.beginTick(field.tick);
        waves.play();
        if (backlog > 0 && waves.waiting() >= backlog) {
            casualties.lose();
        }
        chases.advanceScent();
        defendersTurn.tend();
    }

    private void closeTick() {
        if (!casualties.isLost()) {
            tactics.giveOrders();
            defendersTurn.play();
            zombiesTurn.play();
        }
        field.tick++;
        effort += field.zombies.size()
                + (tactics.hasBots() ? EFFORT_OF_AN_ORDER : EFFORT_OF_A_DEFENDER) * field.defenders.size()
                + (chases.scent() != null ? field.grid.indexCount() : 0);
        if (casualties.isLost()) {
            outcome = Outcome.OVERRUN;
        } else if (waves.haveAllCome() && !anyZombieHasAWay() && !waves.queues.anyHasAWay(chases)) {
            outcome = Outcome.CLEARED;
        } else if (field.tick >= maxTicks) {
            outcome = Outcome.TIMEOUT;
        }
    }

    private boolean anyZombieHasAWay() {
        for (int place = 0; place < field.zombies.size(); place++) {
            LiveZombie zombie = field.zombies.get(place);
            if (chases.quickestFor(zombie.kind).leadsFrom(zombie.index)) {
                return true;
            }
        }
        return false;
    }

    /** Plays a copy on from the moment at which tactics look, and leaves it at such a moment or at its end. */
    SiegeView playAhead(Bot bot, List<LiveDefender> commanded, int ticks, int diceNumber) {
        if (rehearsal == null) {
            rehearsal = new Run(scenario, crew, positions);
            rehearsal.isRehearsal = true;
        }
        Run copy = rehearsal;
        copy.copyFrom(this, Dice.seedApart(seed, field.tick, diceNumber));
        SiegeView view = copy.tactics.assignOnly(bot, commanded).view;
        for (int played = 0; played < ticks && copy.outcome == null; played++) {
            Crew.stopIfCancelled();
            copy.closeTick();
            if (copy.outcome == null) {
                copy.openTick();
            }
        }
        effort += copy.effort;
        return view;
    }

    private void copyFrom(Run other, long freshSeed) {
        clear(freshSeed);
        outcome = other.outcome;
        chronicle.kills = other.chronicle.kills;
        field.tick = other.field.tick;
        field.terrain.copyFrom(other.field.terrain);
        field.team.clear();
        for (LiveDefender original : other.field.team) {
            LiveDefender defender = new LiveDefender(original.id, original.plan, original.settings, field);
            defender.copyFrom(original);
            field.team.add(defender);
            if (defender.health > 0) {
                field.add(defender);
            } else if (defender.isDowned()) {
                field.downed.add(defender);
            }
        }
        other.field.zombies.forEach(zombie -> field.add(zombie.copyAs(kinds.get(zombie.kind.number))));
        waves.copyFrom(other.waves, freshSeed);
        casualties.copyFrom(other.casualties);
        chases.copyFrom(other.chases);
    }
}
