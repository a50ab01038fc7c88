package dev.heathold.bots;

import dev.heathold.bots.tactics.Tactician;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.LiveGrid;
import dev.heathold.heat.DangerMap;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A tactic in a game's own loop. The game says where its bodies are, calls {@link #think}, and carries out what each
 * {@link Fighter} then wants. Nothing here moves or hurts anyone. With a built-in tactic, a frame in which nobody is added
 * or downed allocates nothing. Not safe for several threads.
 */
public final class Skirmish {
    /** Tactics count time in ticks, which here are this long. */
    public static final double SECONDS_PER_TICK = 0.2;

    final LiveGrid level;
    final List<Fighter> fighters = new ArrayList<>();
    final List<Monster> monsters = new ArrayList<>();
    double ticks;
    private final SkirmishView view;
    private final List<Cell> monsterCells = new AbstractList<>() {
        @Override
        public Cell get(int index) {
            return monsters.get(index).at;
        }

        @Override
        public int size() {
            return monsters.size();
        }
    };
    private final IntToDoubleFunction weights = this::weightAt;
    private Supplier<? extends Bot> maker;
    private @Nullable Bot bot;
    private int fightersAdded;
    private int monstersAdded;

    /** Starts with nobody, on a map whose edits it follows. There is no playing ahead, so {@code planner} plays as {@code squad}. */
    public Skirmish(LiveGrid level, Tactic tactic) {
        this(level, () -> Bots.of(tactic));
    }

    /** As above, with a bot of your own, which is made anew whenever a post changes. */
    public Skirmish(LiveGrid level, Supplier<? extends Bot> bot) {
        this.level = level;
        maker = bot;
        view = new SkirmishView(this);
    }

    /** Changes the tactic. */
    public void setTactic(Tactic tactic) {
        maker = () -> Bots.of(tactic);
        forgetPlans();
    }

    void forgetPlans() {
        bot = null;
    }

    /** Adds one whom a person plays. It gets no orders, and the companions follow the first such. */
    public Fighter addPlayer(Cell at) {
        return add(at, true);
    }

    /** Adds one whom the tactic commands. */
    public Fighter addCompanion(Cell at) {
        return add(at, false);
    }

    private Fighter add(Cell at, boolean isPlayer) {
        Fighter fighter = new Fighter(fightersAdded++, this, at, isPlayer);
        fighters.add(fighter);
        return fighter;
    }

    /** Adds a monster. One with no health is passed over, so a game may keep its dead in a pool. */
    public Monster addMonster(Cell at) {
        Monster monster = new Monster(monstersAdded++, this, at);
        monsters.add(monster);
        return monster;
    }

    /** Takes a fighter or a monster out for good. */
    public void remove(Body body) {
        (body instanceof Fighter ? fighters : monsters).remove(body);
    }

    /** Updates a danger map from the monsters that live, each by its weight. */
    public void heat(DangerMap danger) {
        danger.updateFrom(monsterCells, weights);
    }

    private double weightAt(int index) {
        return monsters.get(index).health > 0 ? monsters.get(index).harm() : 0;
    }

    /** Gives each companion its orders. Call it in each frame, or less often, with the time since the last call. */
    public void think(double seconds) {
        ticks += atLeastZero("The time", seconds) / SECONDS_PER_TICK;
        view.look();
        for (int i = 0; i < fighters.size(); i++) {
            fighters.get(i).intent.clear();
        }
        bot = bot == null ? maker.get() : bot;
        if (!view.mine().isEmpty()) {
            ask(bot);
        }
        for (int i = 0; i < fighters.size(); i++) {
            resolve(fighters.get(i));
        }
    }

    private void ask(Bot asked) {
        if (asked instanceof Tactician tactic) {
            tactic.decide(view);
            for (int i = 0; i < view.mine().size(); i++) {
                Fighter fighter = (Fighter) view.mine().get(i);
                fighter.intent.copy(tactic.intentOf(fighter));
            }
        } else {
            for (Order order : asked.play(view)) {
                Optional.ofNullable(fighterOf(order.defender())).ifPresent(fighter -> fighter.intent.copy(order));
            }
        }
    }

    private @Nullable Fighter fighterOf(int id) {
        for (int i = 0; i < fighters.size(); i++) {
            if (fighters.get(i).id() == id) {
                return fighters.get(i);
            }
        }
        return null;
    }

    /** Turns an intent into a cell and a monster, as a siege would in carrying it out. */
    private void resolve(Fighter fighter) {
        boolean acts = !fighter.isPlayer && !fighter.isDowned();
        Direction way = acts ? view.stepFor(fighter) : null;
        fighter.next = way == null ? fighter.at : level.cell(fighter.at.x() + way.dx(), fighter.at.y() + way.dy());
        fighter.patient = acts ? fighterOf(fighter.intent.mate) : null;
        // A siege refills an empty gun by itself, so no tactic orders that.
        fighter.intent.refills |=
                acts && fighter.shots() == 0 && !fighter.isRefilling() && fighter.get(Settings.DEFENDER_MAGAZINE) > 0;
        fighter.target = null;
        if (acts && fighter.patient == null && (way == null || fighter.get(Settings.DEFENDER_MOVING_ACCURACY) > 0)) {
            double least = Double.POSITIVE_INFINITY;
            for (int i = 0; i < monsters.size(); i++) {
                Monster monster = monsters.get(i);
                double squared = monster.id() == fighter.intent.zombie ? -1 : monster.at.squaredDistanceTo(fighter.at);
                if (squared < least && view.canShoot(fighter, monster)) {
                    least = squared;
                    fighter.target = monster;
                }
            }
        }
    }

    Cell onTheMap(Cell cell) {
        level.world.flat().checkedIndex(cell);
        return cell;
    }

    static int ticksOf(double seconds) {
        return (int) Math.ceil(atLeastZero("A time", seconds) / SECONDS_PER_TICK - 1e-9);
    }

    static double atLeastZero(String what, double value) {
        if (!(value >= 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(what + " must be 0 or more, not " + value + ".");
        }
        return value;
    }
}
