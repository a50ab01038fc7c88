package dev.heathold.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heathold.Rooms;
import dev.heathold.TacticRooms;
import dev.heathold.bots.Bot;
import dev.heathold.bots.BotException;
import dev.heathold.bots.Bots;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.NamedBot;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BotTest {
    private static final Scenario CORRIDOR =
            Rooms.drawn("###########", "E......D.D#", "###########").with(Settings.MAX_TICKS, 10);

    private static Scenario depot(String rules) {
        Scenario room = RuleFile.bundled(rules).applyTo(TacticRooms.depot());
        return room.withDefenders(List.of(Defender.at(9, 8), Defender.at(10, 8), Defender.at(9, 7)))
                .with(Settings.MAX_TICKS, 700);
    }

    private static List<Frame> frames(Scenario room, Supplier<Bot> bot, long seed) {
        Siege siege = new Siege(room, bot, seed, Workers.single());
        List<Frame> frames = new ArrayList<>();
        while (!siege.isOver()) {
            frames.add(siege.step());
        }
        return frames;
    }

    static Stream<Order> illegalOrders() {
        return Stream.of(
                Order.move(0, Direction.N),
                Order.goTo(0, new Cell(3, 0)),
                Order.goTo(0, new Cell(-5, 99)),
                Order.goTo(0, new Cell(0, 1)),
                Order.shoot(0, 77),
                Order.shoot(0, -1),
                Order.stand(0).aimingAt(77),
                Order.refill(0),
                Order.stand(0).refilling(),
                Order.repair(0, new Cell(6, 1)),
                Order.repair(0, new Cell(Integer.MIN_VALUE, 1)),
                Order.revive(0, 1),
                Order.revive(0, -1),
                Order.revive(0, 9),
                Order.stand(2),
                Order.stand(-1));
    }

    @ParameterizedTest
    @MethodSource("illegalOrders")
    void anIllegalOrderIsCountedAndChangesNothing(Order order) {
        Supplier<Bot> bot = () -> view -> List.of(order);
        assertThat(Batch.play(CORRIDOR, bot, 1, 3, Workers.single()).total(0, Tally.ILLEGAL))
                .isEqualTo(30);
        assertThat(frames(CORRIDOR, bot, 1))
                .allMatch(frame -> frame.events().stream()
                        .anyMatch(event -> event instanceof Event.Refused refused
                                && refused.order().equals(order)))
                .map(frame -> frame.events().stream()
                        .filter(event -> !(event instanceof Event.Refused))
                        .toList())
                .isEqualTo(frames(CORRIDOR, () -> view -> List.of(), 1).stream()
                        .map(Frame::events)
                        .toList());
    }

    @Test
    void onlyTheFirstOrderForADefenderCounts() {
        Supplier<Bot> bot = () -> view -> List.of(Order.stand(1), Order.move(1, Direction.W));
        Batch batch = Batch.play(CORRIDOR, bot, 1, 1, Workers.single());
        assertThat(List.of(batch.total(1, Tally.ILLEGAL), batch.total(1, Tally.MOVES)))
                .containsExactly(10L, 0L);
    }

    @Test
    void aDefenderWithATacticOfItsOwnIsNotTheBots() {
        Scenario room = CORRIDOR.withDefenders(
                List.of(Defender.at(7, 1).with(Settings.TACTIC.is(Tactic.HOLD)), Defender.at(9, 1)));
        Batch batch = Batch.play(
                room,
                () -> view -> {
                    assertThat(view.mine()).extracting(DefenderView::id).containsExactly(1);
                    return List.of(Order.move(0, Direction.W));
                },
                1,
                1,
                Workers.single());
        assertThat(List.of(batch.total(1, Tally.ILLEGAL), batch.total(0, Tally.MOVES)))
                .containsExactly(10L, 0L);
    }

    @Test
    void aBotThatGivesNoOrdersPlaysAsHoldDoes() {
        Scenario room = depot("rounds");
        assertThat(Batch.play(room, () -> view -> List.of(), 1, 3, Workers.single())
                        .runs())
                .isEqualTo(Batch.play(room, 1, 3, Workers.single()).runs());
    }

    @ParameterizedTest
    @CsvSource({"horde,DISTANCE", "rounds,HEAT", "shamblers,DIRECT", "classic,DISTANCE"})
    void lookingAndPlayingAheadLeaveNoTrace(String rules, Chase chase) {
        Scenario plain = depot(rules).with(Settings.CHASE, chase);
        Scenario room = plain.withDefenders(List.of(
                Defender.at(9, 8), Defender.at(10, 8), Defender.at(9, 7).with(Settings.TACTIC.is(Tactic.FALLBACK))));
        Supplier<Bot> curious = () -> view -> {
            view.waysOut(new Cell(9, 8));
            view.walk(new Cell(2, 2), new Cell(9, 8));
            if (view.tick() % 9 == 0) {
                view.playAhead(Bots.of(Tactic.SQUAD), 25, view.tick()).playAhead(Bots.of(Tactic.KITE), 5, 0);
            }
            return List.of();
        };
        assertThat(frames(room, curious, 4)).isEqualTo(frames(room, () -> view -> List.of(), 4));
    }

    private static List<String> state(SiegeView view) {
        return Stream.of(
                        view.team().stream().map(one -> one.at() + " " + one.health() + " " + one.shots()),
                        view.zombies().stream().map(one -> one.id() + " " + one.at() + " " + one.health()),
                        view.barriers().stream().map(one -> "" + one.health()))
                .flatMap(part -> part)
                .toList();
    }

    @Test
    void withNothingLeftToChanceACopyPlaysAsTheRunDoes() {
        Scenario sure = depot("rounds")
                .with(Settings.DEFENDER_ACCURACY, 1.0)
                .with(Settings.DEFENDER_MOVING_ACCURACY, 1.0)
                .with(Settings.ZOMBIE_BITE, 1.0)
                .with(Settings.DEFENDER_DAMAGE, 40);
        Scenario room = sure.withEntrances(sure.entrances().subList(1, 2));
        Map<Integer, List<String>> foreseen = new HashMap<>();
        List<Integer> checked = new ArrayList<>();
        frames(
                room,
                () -> view -> {
                    if (foreseen.containsKey(view.tick())) {
                        assertThat(state(view)).isEqualTo(foreseen.get(view.tick()));
                        checked.add(view.tick());
                    }
                    foreseen.put(view.tick() + 30, state(view.playAhead(Bots.of(Tactic.KITE), 30, 0)));
                    return Bots.of(Tactic.KITE).play(view);
                },
                1);
        assertThat(checked).hasSizeGreaterThan(200);
    }

    /** Each of the run's chances is a coin here: a copy that shared it would guess every one right. */
    @Test
    void aCopyKnowsNeitherTheNextShotNorTheNextEntranceNorTheNextWave() {
        Scenario room = Rooms.drawn("E...D...E")
                .with(Settings.DEFENDER_ACCURACY, 0.5)
                .with(Settings.ZOMBIE_BITE, 0.0)
                .with(Settings.WAVE_GAP, 5)
                .with(Settings.WAVE_JITTER, 0.9)
                .with(Settings.WAVE_EVERY, 40)
                .with(Settings.MAX_TICKS, 45);
        List<Function<SiegeView, Object>> questions = List.of(
                view -> view.zombies().get(0).health(),
                view -> view.zombies().get(view.zombies().size() - 1).at().x() < 4,
                SiegeView::wave);
        List<Integer> ticks = List.of(1, 5, 40);
        for (int i = 0; i < questions.size(); i++) {
            Function<SiegeView, Object> question = questions.get(i);
            int when = ticks.get(i);
            List<Object> answers = new ArrayList<>();
            Batch.play(
                    room,
                    () -> view -> {
                        if (view.tick() == 0 || view.tick() == when) {
                            answers.add(question.apply(
                                    view.tick() == 0 ? view.playAhead(ahead -> List.of(), when, 0) : view));
                        }
                        return List.of();
                    },
                    1,
                    200,
                    Workers.single());
            assertThat(IntStream.range(0, 200)
                            .filter(run -> answers.get(2 * run).equals(answers.get(2 * run + 1)))
                            .count())
                    .isBetween(70L, 130L);
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = Tactic.class,
            names = {"FOCUS", "KITE", "SQUAD", "PLANNER"})
    void aBatchIsTheSameOnAnyThreadsAndEachRunReplaysAlone(Tactic tactic) {
        Scenario room = depot("horde").with(Settings.TACTIC, tactic);
        Batch one = Batch.play(room, 1, 3, Workers.single());
        Batch three = Batch.play(room, 1, 3, Workers.of(3));
        assertThat(three.runs()).isEqualTo(one.runs());
        assertThat(Tally.values()).allMatch(tally -> one.total(1, tally) == three.total(1, tally));
        assertThat(one.replay(2, Workers.single()).finish())
                .isEqualTo(one.runs().get(2));
    }

    @Test
    void theTotalsAreThoseOfTheEvents() {
        Scenario room = depot("rounds").with(Settings.DEFENDER_DAMAGE, 50);
        Supplier<Bot> squad = () -> Bots.of(Tactic.SQUAD);
        Batch batch = Batch.play(room, squad, 2, 1, Workers.single());
        List<Event> events = frames(room, squad, 2).stream()
                .flatMap(frame -> frame.events().stream())
                .toList();
        Map<Tally, Class<?>> kinds = Map.of(
                Tally.SHOTS,
                Event.Shot.class,
                Tally.KILLS,
                Event.Killed.class,
                Tally.MOVES,
                Event.DefenderMoved.class,
                Tally.REFILLS,
                Event.RefillBegan.class,
                Tally.REPAIRS,
                Event.Repaired.class,
                Tally.REVIVES,
                Event.Revived.class);
        kinds.forEach((tally, kind) -> assertThat(IntStream.range(0, 3)
                        .mapToLong(defender -> batch.total(defender, tally))
                        .sum())
                .as(tally.key())
                .isEqualTo(events.stream().filter(kind::isInstance).count()));
    }

    @Test
    void whateverABotThrowsIsOneExceptionThatSaysWhen() {
        for (Throwable thrown :
                List.of(new IllegalStateException("oops"), new Error("oops"), new CancellationException("oops"))) {
            NamedBot bot = new NamedBot("Mine", () -> view -> {
                if (view.tick() < 3) {
                    return List.of();
                } else if (thrown instanceof Error error) {
                    throw error;
                }
                throw (RuntimeException) thrown;
            });
            assertThatThrownBy(() -> Batch.play(CORRIDOR, bot, 7, 1, Workers.single()))
                    .isInstanceOf(BotException.class)
                    .hasMessageStartingWith("the bot Mine failed at tick 3 of seed 7: it threw " + thrown);
        }
    }

    /** A barrier, even one that is walled in, makes zombies go by the one plain flood. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void zombiesTakeTheSameWaysByEitherFlood(int seed) {
        Scenario noise = Rooms.noise(seed, 22, 16, 3);
        Grid.Builder wider = Grid.builder(24, 16, Tile.WALL).set(23, 0, Tile.FLOOR);
        IntStream.range(0, 22 * 16)
                .forEach(cell -> wider.set(cell % 22, cell / 22, noise.grid().tile(cell % 22, cell / 22)));
        Scenario empty = RuleFile.bundled("shamblers").applyTo(noise.withGrid(wider.build()));
        Scenario room = empty.withDefenders(
                Defender.standingOnEach(Team.choose(Scores.of(empty), 3).cells()));
        Supplier<Bot> kite = () -> Bots.of(Tactic.KITE);
        assertThat(frames(room.withBarriers(List.of(Barrier.of(List.of(new Cell(23, 0))))), kite, seed))
                .map(Frame::events)
                .isEqualTo(frames(room, kite, seed).stream().map(Frame::events).toList());
    }
}
