package dev.heathold.sim.tick;

import dev.heathold.bots.Bot;
import dev.heathold.bots.BotException;
import dev.heathold.bots.SiegeView;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.grid.world.WaysOut;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Outcome;
import dev.heathold.sim.defenders.Chores;
import dev.heathold.sim.defenders.DefendersTurn;
import dev.heathold.sim.defenders.LiveDanger;
import dev.heathold.sim.defenders.Orders;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.Casualties;
import dev.heathold.sim.field.Chronicle;
import dev.heathold.sim.field.LiveDefender;
import dev.heathold.sim.field.LiveKind;
import dev.heathold.sim.field.LiveZombie;
import dev.heathold.sim.field.RandomStream;
import dev.heathold.sim.field.Senses;
import dev.heathold.sim.field.Terrain;
import dev.heathold.sim.waves.Waves;
import dev.heathold.sim.zombies.Chases;
import dev.heathold.sim.zombies.ZombiesTurn;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parts of a siege, and the order of a tick. It keeps its buffers from one run to the next. */
public final class Run {

    public final Scenario scenario;
    public final Battlefield field;
    public final List<LiveKind> kinds;
    public final Chronicle chronicle;
    public final Waves waves;
    public final Chases chases;
    final Orders orders;
    public final Seats seats = new Seats(this);
    public final Commons commons;

    private final RandomStream random = new RandomStream(2);
    private final Casualties casualties;
    private final DefendersTurn defendersTurn;
    private final ZombiesTurn zombiesTurn;
    public final Scheduler scheduler;
    private final int maxTicks;
    private final int backlog;

    private final Stalemate stalemate;
    private final Effort effort = new Effort();

    // What only tactics read takes a map's worth of memory, so it is made when first asked for.
    private @Nullable LiveDanger danger;
    private @Nullable WaysOut waysOut;
    private @Nullable Run rehearsal;

    private List<Defender> team = List.of();
    private List<Settings> teamSettings = List.of();
    private @Nullable Scenario played;

    /** Whether the present tick has been played up to the moment at which tactics look. */
    private boolean isOpen;

    private @Nullable Outcome outcome;
    private long seed;

    /** 0 for a run itself, and 1 more for each playing ahead. */
    int depth;

    public Run(Scenario scenario, Scheduler scheduler, Commons commons) {
        this.scenario = scenario;
        this.scheduler = scheduler;
        this.commons = commons;
        maxTicks = scenario.get(Settings.MAX_TICKS);
        backlog = scenario.get(Settings.WAVE_BACKLOG);
        field = new Battlefield(scenario, new Terrain(scenario, commons.zombieWalks(), commons.defenderWalks()));
        kinds = LiveKind.allOf(scenario);
        chronicle = new Chronicle(field);
        waves = new Waves(scenario, field, kinds, chronicle);
        chases = new Chases(field, kinds, scenario.settings(), random, scheduler);
        stalemate = new Stalemate(scenario);
        casualties = new Casualties(field, waves.clock, chronicle);
        Chores chores = new Chores(field, casualties, chronicle);
        orders = new Orders(field, chores);
        Senses senses = new Senses(field, kinds);
        defendersTurn = new DefendersTurn(field, waves, orders, chores, casualties, senses, chronicle, random);
        zombiesTurn = new ZombiesTurn(field, chases, senses, casualties, chronicle, random);
    }

    public void restart(List<Defender> defenders, @Nullable Supplier<? extends Bot> bot, long newSeed) {
        if (defenders.isEmpty()) {
            throw new IllegalArgumentException("A siege needs at least one defender.");
        }
        clear(newSeed);
        enlist(defenders);
        stalemate.restart();
        field.tick = 0;
        field.terrain.restart();
        field.team.clear();
        int fighters = 0;
        for (Defender plan : defenders) {
            LiveDefender defender =
                    new LiveDefender(field.team.size(), plan, teamSettings.get(field.team.size()), field);
            field.team.add(defender);
            field.add(defender);
            fighters += defender.vital ? 0 : 1;
        }
        waves.restart(seed, fighters);
        casualties.restart();
        chases.restart();
        outcome = waves.open.anyLeadsToTheTeam() ? null : Outcome.UNREACHABLE;
        seats.assign(outcome == null ? bot : null);
        effort.restart(seats.hasRemoteBot());
    }

    private void enlist(List<Defender> defenders) {
        if (!defenders.equals(team) || teamSettings.isEmpty()) {
            played = null;
            team = defenders;
            teamSettings = defenders.stream().map(scenario::settingsOf).toList();
        }
    }

    /** Returns the room with the team that plays, which in a search is not the one in its file. */
    Scenario played() {
        if (played == null) {
            played = team.equals(scenario.defenders()) ? scenario : scenario.withTeam(team);
        }
        return played;
    }

    public LiveDanger danger() {
        if (danger == null) {
            danger = new LiveDanger(field, kinds.get(0));
        }
        return danger;
    }

    WaysOut waysOut() {
        if (waysOut == null) {
            waysOut = new WaysOut(field.terrain.forDefenders().flat(), danger()::walkTo);
        }
        return waysOut;
    }

    private void clear(long newSeed) {
        seed = newSeed;
        effort.restart(false);
        random.reseed(seed);
        chronicle.restart();
        isOpen = false;
        if (danger != null) {
            danger.forget();
        }
        field.clear();
    }

    long seed() {
        return seed;
    }

    /** Says which run this is, to follow "at tick 12". */
    String describe() {
        return depth > 0 ? "while playing ahead" : "of seed " + seed;
    }

    public @Nullable Outcome outcome() {
        return outcome;
    }

    /** Returns the {@link Effort} since the start. */
    public long effort() {
        return effort.spent;
    }

    public Outcome playToEnd() {
        return playWithin(Long.MAX_VALUE);
    }

    /** Plays to the end, or until it has taken so much effort, which counts as a time-out. */
    public Outcome playWithin(long mostEffort) {
        try {
            while (outcome == null) {
                Scheduler.stopIfCancelled();
                playTick(false);
                outcome = outcome == null && effort.spent > mostEffort ? Outcome.TIMEOUT : outcome;
                if (outcome == null && field.zombies.isEmpty()) {
                    skipLull(mostEffort);
                }
            }
            return outcome;
        } finally {
            close();
        }
    }

    /** With no zombie about, a team that takes no orders only waits. So the clock moves on to the next thing that is due. */
    private void skipLull(long mostEffort) {
        if (field.hasBots
                || waves.waiting() > 0
                || chases.scent() != null
                || !field.pools.isEmpty()
                || !field.supplies.isEmpty()
                || !field.terrain.isSettled()) {
            return;
        }
        long due =
                Math.min(waves.clock.nextStart(), (maxTicks > 0 ? maxTicks : Stalemate.nextLookAfter(field.tick)) - 1);
        for (int i = 0; i < field.team.size(); i++) {
            due = Math.min(due, field.team.get(i).nextDue());
        }
        field.tick += (int) effort.countWaiting(due - field.tick, field.defenders.size(), mostEffort);
    }

    /** Lets the bots go, and with them any programs that they hold. One that fails now changes no result. */
    public void close() {
        try {
            seats.end();
        } catch (BotException | CancellationException passedOver) {
            // Whatever left the run unfinished is the fault to report.
        }
    }

    /** Plays the next tick up to the moment at which tactics look, unless it is there or the run is over. */
    public void awaitOrders(boolean watched) {
        if (!isOpen) {
            chronicle.beginTick(watched);
            isOpen = outcome == null;
            if (isOpen) {
                openTick();
            }
        }
    }

    public void playTick(boolean watched) {
        awaitOrders(watched);
        if (isOpen) {
            isOpen = false;
            closeTick();
            if (outcome != null) {
                seats.end();
            }
        }
    }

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
        int queued = 0;
        if (!casualties.isLost()) {
            seats.giveOrders();
            defendersTurn.play();
            if (!field.pools.isEmpty()) {
                casualties.burn();
            }
            queued = zombiesTurn.play();
        }
        field.tick++;
        effort.count(field, queued, field.hasBots, chases.scent() != null);
        if (casualties.isLost()) {
            outcome = Outcome.OVERRUN;
        } else if (waves.haveAllCome() && !anyZombieHasAWay() && !waves.queues.anyHasAWay(chases)) {
            outcome = Outcome.CLEARED;
        } else if (maxTicks > 0 && field.tick >= maxTicks) {
            outcome = Outcome.TIMEOUT;
        } else if (maxTicks == 0
                && depth == 0
                && Stalemate.looksAt(field.tick)
                && stalemate.isReached(field, waves, chases.scent() != null)) {
            outcome = Outcome.NEVER_OVERRUN;
        }
    }

    private boolean anyZombieHasAWay() {
        for (int i = 0; i < field.zombies.size(); i++) {
            LiveZombie zombie = field.zombies.get(i);
            if (chases.quickestFor(zombie.kind).leadsFrom(zombie.index)) {
                return true;
            }
        }
        return false;
    }

    /** Plays a copy on from the moment at which tactics look, and leaves it at such a moment or at its end. */
    SiegeView playAhead(Bot bot, List<LiveDefender> commanded, int ticks, int diceNumber) {
        if (rehearsal == null) {
            rehearsal = new Run(scenario, scheduler, commons);
            rehearsal.depth = depth + 1;
        }
        Run copy = rehearsal;
        copy.copyFrom(this, RandomStream.seedApart(seed, field.tick, diceNumber));
        SiegeView view = copy.seats.assignOnly(bot, commanded);
        for (int tick = 0; tick < ticks && copy.outcome == null; tick++) {
            Scheduler.stopIfCancelled();
            copy.closeTick();
            if (copy.outcome == null) {
                copy.openTick();
            }
        }
        effort.spent += copy.effort();
        return view;
    }

    private void copyFrom(Run other, long freshSeed) {
        clear(freshSeed);
        team = other.team;
        played = other.played();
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
        field.pools.copyFrom(other.field.pools);
        other.field.supplies.forEach(supply -> field.supplies.get(supply.number()).backAt = supply.backAt);
        waves.copyFrom(other.waves, freshSeed);
        casualties.copyFrom(other.casualties);
        chases.copyFrom(other.chases);
    }
}
