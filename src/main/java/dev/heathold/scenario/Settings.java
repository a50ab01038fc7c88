package dev.heathold.scenario;

import dev.heathold.grid.Grid;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable value for every {@link Setting}.
 *
 * <p>Each setting is declared here once. The file reader and writer, {@code --set}, the editor's controls and the
 * manual's table all follow from that, in this order.
 */
public final class Settings {
    private static final Declarations DECLARE = Declarations.ofScenario();

    public static final Setting<Double> METRES_PER_CELL = DECLARE.number(
            "scale.metresPerCell",
            0,
            0,
            1e6,
            "A cell's side in metres, which changes only what is shown. 0 shows cells.");
    public static final Setting<Double> SECONDS_PER_TICK = DECLARE.number(
            "scale.secondsPerTick", 0, 0, 1e6, "A tick in seconds, which changes only what is shown. 0 shows ticks.");

    public static final Setting<Combine> COMBINE = DECLARE.choice(
            "models.combine", Combine.SUM, "Whether the entrances' fields add up, or only the largest counts.");
    public static final Setting<Double> OPENNESS_SHARING = DECLARE.number(
            "models.openness.sharing", 0.1, 0, 4, "A cell with n open neighbours offers each its heat / n^sharing.");
    public static final Setting<Double> OPENNESS_CUTOFF =
            DECLARE.number("models.openness.cutoff", 0.01, 0, 1000, "Heat stops spreading when it falls below this.");
    public static final Setting<Integer> CONSERVED_AREA = DECLARE.whole(
            "models.conserved.area", 1000, 1, Grid.MAX_CELLS, "Cells that an entrance of strength 1 heats.");
    public static final Setting<Double> CONSERVED_CORE = DECLARE.number(
            "models.conserved.core", 25, 0.01, 1e6, "Cells around an entrance within which heat falls to about half.");
    public static final Setting<Integer> DIFFUSION_STEPS =
            DECLARE.whole("models.diffusion.steps", 500, 0, 100_000, "Rounds of averaging.");
    public static final Setting<Double> DIFFUSION_RATE = DECLARE.number(
            "models.diffusion.rate", 0.8, 0, 1, "How far a cell moves toward its neighbours' mean in a step.");
    public static final Setting<Double> DIFFUSION_LOSS =
            DECLARE.number("models.diffusion.loss", 0.001, 0, 1, "The share of its heat that a cell loses in a step.");
    public static final Setting<Walls> DIFFUSION_WALLS =
            DECLARE.choice("models.diffusion.walls", Walls.INSULATE, "Whether walls keep heat in or soak it up.");
    public static final Setting<Double> LINEAR_REACH =
            DECLARE.number("models.linear.reach", 30, 0.01, 1e6, "The walk, in cells, at which heat reaches 0.");

    public static final Setting<Model> SCORING_MODEL =
            DECLARE.choice("scoring.model", Model.CONSERVED, "The danger map that safety reads.");
    public static final Setting<Double> SPACING = DECLARE.number(
            "scoring.spacing", 3, 0, 25_000, "The least straight line between ranked positions, in cells.");
    private static final List<Setting<Double>> WEIGHTS = Arrays.stream(Criterion.values())
            .map(criterion -> DECLARE.number(
                    "scoring.weights." + criterion.key(), criterion.defaultWeight, 0, 1e6, criterion.question()))
            .toList();

    public static final Setting<Integer> CALIBRATED_FOR = DECLARE.whole(
            "scoring.calibratedFor",
            0,
            0,
            999_999_999,
            "Set by calibrate: a digest of the rules that the weights were fitted to. 0 is none.");

    public static final Setting<Integer> ZOMBIE_HEALTH =
            DECLARE.whole("simulation.zombie.health", 2, 1, 1_000_000, "The health of a zombie of the first wave.");
    public static final Setting<Double> ZOMBIE_SPEED =
            DECLARE.number("simulation.zombie.speed", 0.5, 0, 1, "Cells of floor that a zombie walks in a tick.");
    public static final Setting<Double> ZOMBIE_BITE =
            DECLARE.number("simulation.zombie.bite", 0.25, 0, 1, "The chance that a bite lands.");
    public static final Setting<Integer> ZOMBIE_DAMAGE =
            DECLARE.whole("simulation.zombie.damage", 1, 0, 1_000_000, "Health that a bite takes.");
    public static final Setting<Integer> ZOMBIE_RECOVER = DECLARE.whole(
            "simulation.zombie.recover",
            1,
            1,
            1_000_000,
            "Ticks from one bite or blow to the next. It may walk meanwhile.");
    public static final Setting<Integer> ZOMBIE_SMASH = DECLARE.whole(
            "simulation.zombie.smash", 1, 0, 1_000_000, "Health that a blow takes from a barrier. 0 can't break one.");
    public static final Setting<Breaks> ZOMBIE_BREAKS = DECLARE.choice(
            "simulation.zombie.breaks",
            Breaks.QUICKER,
            "Whether it breaks a barrier to save time, or only when no way is open.");
    public static final Setting<Double> ZOMBIE_NOTICE = DECLARE.number(
            "simulation.zombie.notice",
            0,
            0,
            25_000,
            "It hunts only while a defender is within this straight line, and else stands. 0 always hunts.");
    public static final Setting<Double> ZOMBIE_HEARING = DECLARE.number(
            "simulation.zombie.hearing", 0, 0, 25_000, "A shot within this walk makes it hunt too, as a wound does.");
    public static final Setting<Integer> ZOMBIE_FORGET = DECLARE.whole(
            "simulation.zombie.forget",
            0,
            0,
            1_000_000,
            "Ticks that it goes on hunting after it last noticed, heard or felt anything.");
    public static final Setting<Boolean> ZOMBIE_JOSTLES = DECLARE.truth(
            "simulation.zombie.jostles",
            "Whether one that can get no nearer steps aside or back, in place of waiting.");
    public static final Setting<Double> ZOMBIE_RANGE = DECLARE.number(
            "simulation.zombie.range",
            0,
            0,
            1000,
            "It attacks a defender in sight within this range, and stands while it has one. 0 only bites.");
    public static final Setting<Double> ZOMBIE_POOL = DECLARE.number(
            "simulation.zombie.pool",
            0,
            0,
            30,
            "An attack that lands leaves a pool on the cells within this walk, if pools last.");
    public static final Setting<Integer> ZOMBIE_POOL_TICKS = DECLARE.whole(
            "simulation.zombie.poolTicks",
            0,
            0,
            1_000_000,
            "Ticks that a pool lasts. In each, it does a bite's damage to a defender in it. 0 leaves none.");

    public static final Setting<Integer> DEFENDER_HEALTH =
            DECLARE.whole("simulation.defender.health", 10, 1, 1_000_000, "A defender's full health.");
    public static final Setting<Double> DEFENDER_RANGE =
            DECLARE.number("simulation.defender.range", 10, 0, 1000, "How far a shot carries, in cells. 0 is unarmed.");
    public static final Setting<Integer> DEFENDER_RELOAD =
            DECLARE.whole("simulation.defender.reload", 2, 1, 1_000_000, "Ticks from one shot to the next.");
    public static final Setting<Double> DEFENDER_ACCURACY =
            DECLARE.number("simulation.defender.accuracy", 0.8, 0, 1, "The chance that a shot hits.");
    public static final Setting<Double> DEFENDER_SPEED =
            DECLARE.number("simulation.defender.speed", 0.75, 0, 1, "Cells of floor that a defender walks in a tick.");
    public static final Setting<Integer> DEFENDER_DAMAGE =
            DECLARE.whole("simulation.defender.damage", 1, 0, 1_000_000, "Health that a hit takes.");
    public static final Setting<Integer> DEFENDER_MAGAZINE = DECLARE.whole(
            "simulation.defender.magazine", 0, 0, 1_000_000, "Shots before it must refill. 0 never runs out.");
    public static final Setting<Integer> DEFENDER_REFILL = DECLARE.whole(
            "simulation.defender.refill", 0, 0, 1_000_000, "Ticks that refilling the magazine takes, walking or not.");
    public static final Setting<Double> DEFENDER_MOVING_ACCURACY = DECLARE.number(
            "simulation.defender.movingAccuracy",
            0,
            0,
            1,
            "The chance to hit while on the move. At 0 it holds its fire.");
    public static final Setting<Integer> DEFENDER_HEAL = DECLARE.whole(
            "simulation.defender.heal",
            0,
            0,
            1_000_000,
            "Ticks without being hurt after which it is whole again. 0 is never.");
    public static final Setting<Integer> DEFENDER_REPAIR = DECLARE.whole(
            "simulation.defender.repair", 0, 0, 1_000_000, "Ticks of work to give a barrier cell 1 health. 0 can't.");
    public static final Setting<Integer> DEFENDER_BLEED = DECLARE.whole(
            "simulation.defender.bleed",
            0,
            0,
            1_000_000,
            "Ticks that it lies downed before it falls. 0 falls at once.");
    public static final Setting<Integer> DEFENDER_REVIVE = DECLARE.whole(
            "simulation.defender.revive",
            0,
            0,
            1_000_000,
            "Unbroken ticks of work to raise a downed team-mate. 0 can't.");
    public static final Setting<Integer> DEFENDER_LIVES = DECLARE.whole(
            "simulation.defender.lives", 0, 0, 1_000_000, "How often it can be revived. 0 is any number of times.");
    public static final Setting<Integer> DEFENDER_STUN = DECLARE.whole(
            "simulation.defender.stun",
            0,
            0,
            1_000_000,
            "Ticks in which a zombie that it hits can't move or attack. They don't add up.");
    public static final Setting<Double> DEFENDER_TURN = DECLARE.number(
            "simulation.defender.turn",
            0,
            0,
            1_000_000,
            "Ticks to turn half a circle toward a target, in which it can't shoot.");
    public static final Setting<Integer> DEFENDER_PIERCE = DECLARE.whole(
            "simulation.defender.pierce",
            0,
            0,
            1000,
            "How many more zombies a hit strikes, behind its target and within range.");
    public static final Setting<Double> DEFENDER_SPLASH = DECLARE.number(
            "simulation.defender.splash",
            0,
            0,
            1000,
            "A hit also strikes the zombies within this straight line of its target, unless a wall is between.");
    public static final Setting<Integer> DEFENDER_RESERVE = DECLARE.whole(
            "simulation.defender.reserve", 0, 0, 1_000_000, "Shots that it carries beside its magazine. 0 is endless.");
    public static final Setting<Boolean> DEFENDER_VITAL =
            DECLARE.truth("simulation.defender.vital", "Whether the run is lost when this one falls.");
    public static final Setting<Boolean> DEFENDER_LEADS =
            DECLARE.truth("simulation.defender.leads", "Whether its team-mates follow it, as its companions.");
    public static final Setting<Integer> WAVE_COUNT =
            DECLARE.whole("simulation.waves.count", 0, 0, 1_000_000, "How many waves come. 0 is an endless siege.");
    public static final Setting<Integer> WAVE_START =
            DECLARE.whole("simulation.waves.start", 0, 0, 1_000_000, "The tick of the first wave.");
    public static final Setting<Integer> WAVE_EVERY =
            DECLARE.whole("simulation.waves.every", 60, 1, 1_000_000, "Ticks from one wave to the next.");
    public static final Setting<Integer> WAVE_FIRST = DECLARE.whole(
            "simulation.waves.first", 2, 0, 100_000, "Zombies in the first wave, where there are no groups.");
    public static final Setting<Integer> WAVE_GROWTH = DECLARE.whole(
            "simulation.waves.growth",
            1,
            0,
            10_000,
            "Zombies that each wave adds to the last, where there are no groups.");
    public static final Setting<Integer> WAVE_TOUGHEN = DECLARE.whole(
            "simulation.waves.toughen", 20, 0, 1_000_000, "Waves after which zombies gain 1 health. 0 is never.");
    public static final Setting<Double> WAVE_HARDEN = DECLARE.number(
            "simulation.waves.harden", 0, 0, 1000, "The share of its first health that a zombie gains with each wave.");
    public static final Setting<Double> WAVE_PER_DEFENDER = DECLARE.number(
            "simulation.waves.perDefender",
            0,
            0,
            100,
            "The share that each defender after the first adds to every count.");
    public static final Setting<Pace> WAVE_PACE = DECLARE.choice(
            "simulation.waves.pace",
            Pace.TIMED,
            "Whether the pause before a wave runs from the last one's start, or from its last kill.");
    public static final Setting<Double> WAVE_JITTER = DECLARE.number(
            "simulation.waves.jitter", 0, 0, 1, "Each pause is longer or shorter by up to this share of it.");
    public static final Setting<Double> WAVE_SPREAD = DECLARE.number(
            "simulation.waves.spread",
            0,
            0,
            10,
            "Each entrance's zombies are held back by up to this share of a pause.");
    public static final Setting<Integer> WAVE_GAP = DECLARE.whole(
            "simulation.waves.gap",
            0,
            0,
            1_000_000,
            "Ticks from one zombie's coming in, by any entrance, to the next one's.");
    public static final Setting<Integer> WAVE_MAX_ALIVE = DECLARE.whole(
            "simulation.waves.maxAlive", 0, 0, 1_000_000, "The most zombies on the map; the rest wait. 0 is no cap.");
    public static final Setting<Integer> WAVE_BACKLOG = DECLARE.whole(
            "simulation.waves.backlog",
            0,
            0,
            1_000_000,
            "The run is lost when this many zombies wait to come in. 0 is never.");
    public static final Setting<Boolean> WAVE_UNSEEN =
            DECLARE.truth("simulation.waves.unseen", "Whether zombies come in only on cells that no defender sees.");
    public static final Setting<Double> WAVE_NEAREST = DECLARE.number(
            "simulation.waves.nearest",
            0,
            0,
            1e6,
            "No zombie comes in at a shorter walk than this from the nearest defender.");
    public static final Setting<Double> WAVE_FARTHEST =
            DECLARE.number("simulation.waves.farthest", 0, 0, 1e6, "Nor at a longer one. 0 is no limit.");

    public static final Setting<Integer> SCENT_STEPS =
            DECLARE.whole("simulation.scent.stepsPerTick", 4, 1, 1000, "Diffusion steps of the scent in a tick.");
    public static final Setting<Double> SCENT_RATE = DECLARE.number(
            "simulation.scent.rate", 0.8, 0, 1, "How far a cell's scent moves toward its neighbours' mean in a step.");
    public static final Setting<Double> SCENT_LOSS =
            DECLARE.number("simulation.scent.loss", 0.001, 0, 1, "The share of its scent that a cell loses in a step.");
    public static final Setting<Walls> SCENT_WALLS =
            DECLARE.choice("simulation.scent.walls", Walls.ABSORB, "Whether walls keep scent in or soak it up.");
    public static final Setting<Double> SCENT_COOLING = DECLARE.number(
            "simulation.scent.cooling", 0.5, 0, 1, "The share of its scent that a zombie's cell loses after a step.");
    public static final Setting<Chase> CHASE = DECLARE.choice(
            "simulation.chase",
            Chase.DISTANCE,
            "How zombies hunt: as the crow flies, by the shortest walk or by scent.");
    public static final Setting<Tactic> TACTIC = DECLARE.choice(
            "simulation.tactic", Tactic.HOLD, "How defenders fight, from standing still to planning as a team.");
    public static final Setting<Integer> MOVES = DECLARE.oneOf(
            "simulation.moves", List.of(8, 4), "The ways in which a body can step and bite. With 4, none is diagonal.");
    public static final Setting<Integer> MAX_TICKS = DECLARE.whole(
            "simulation.maxTicks",
            0,
            0,
            1_000_000,
            "Ticks after which a run is cut short. With 0, it plays to its end.");

    private static final List<Setting<?>> ALL = DECLARE.all();

    /** Every setting at its default. */
    public static final Settings DEFAULTS =
            new Settings(ALL.stream().mapToDouble(Settings::defaultNumber).toArray());

    private final double[] numbers;

    /** Each value once it has been read, so that reading it again boxes nothing. Threads that race store equal values. */
    private final @Nullable Object[] values;

    private Settings(double[] numbers) {
        this.numbers = numbers;
        values = new Object[numbers.length];
    }

    private static <T> double defaultNumber(Setting<T> setting) {
        return setting.numberOf(setting.defaultValue());
    }

    /** Returns the setting that weighs a criterion in the score. */
    public static Setting<Double> weightOf(Criterion criterion) {
        return WEIGHTS.get(List.of(Criterion.values()).indexOf(criterion));
    }

    /** Returns every setting, in the order of a saved file. */
    public static List<Setting<?>> all() {
        return ALL;
    }

    /** Returns the values of the settings in a group and in the groups below it, such as {@code simulation}. */
    public List<SettingValue<?>> valuesUnder(String group) {
        String start = group + ".";
        return ALL.stream()
                .filter(setting -> setting.key().startsWith(start))
                .<SettingValue<?>>map(this::valueOf)
                .toList();
    }

    /** Returns the settings directly in a group, such as {@code simulation.defender}. */
    public static List<Setting<?>> inGroup(String group) {
        return ALL.stream().filter(setting -> setting.group().equals(group)).toList();
    }

    /** Finds a setting by its key, such as {@code models.conserved.area}. */
    public static Optional<Setting<?>> find(String key) {
        return ALL.stream().filter(setting -> setting.key().equals(key)).findFirst();
    }

    /** Returns a setting's value. */
    @SuppressWarnings("unchecked") // A slot holds only its own setting's value.
    public <T> T get(Setting<T> setting) {
        T value = (T) values[setting.slot()];
        if (value == null) {
            value = setting.valueOf(numbers[setting.slot()]);
            values[setting.slot()] = value;
        }
        return value;
    }

    /** Returns a setting's value paired with it. */
    public <T> SettingValue<T> valueOf(Setting<T> setting) {
        return setting.is(get(setting));
    }

    /**
     * Returns a copy with one setting changed.
     *
     * @throws IllegalArgumentException if the value is out of range
     */
    public <T> Settings with(Setting<T> setting, T value) {
        return with(List.of(setting.is(value)));
    }

    /** Returns a copy with several settings changed. */
    public Settings with(List<? extends SettingValue<?>> changes) {
        if (changes.isEmpty()) {
            return this;
        }
        double[] changed = numbers.clone();
        for (SettingValue<?> change : changes) {
            changed[change.setting().slot()] = change.number();
        }
        return new Settings(changed);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Settings settings && Arrays.equals(numbers, settings.numbers);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers);
    }

    @Override
    public String toString() {
        return ALL.stream()
                .map(setting -> setting + "=" + get(setting))
                .toList()
                .toString();
    }
}
