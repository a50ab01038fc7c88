package dev.heathold.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.heathold.Rooms;
import dev.heathold.game.DistanceMap;
import dev.heathold.game.Navigator;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.Tile;
import dev.heathold.grid.WorldUnits;
import dev.heathold.heat.Allocation;
import dev.heathold.heat.DangerMap;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Tactic;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SkirmishTest {
    private final LiveGrid level = new LiveGrid(Grid.builder(30, 11, Tile.FLOOR).build());

    /** A game whose bodies go a whole cell at a time. Its monsters hunt the first fighter, and start again elsewhere when shot. */
    private static final class Game implements Runnable {
        private final LiveGrid level;
        private final List<Cell> floor;
        private final Skirmish fight;
        private final List<Fighter> team = new ArrayList<>();
        private final List<Monster> monsters = new ArrayList<>();
        private final List<Cell> hunted = new ArrayList<>(List.of(new Cell(0, 0)));
        private final DistanceMap distance;
        private final Navigator navigator;
        private final Random random = new Random(1);
        private int frame;
        private int shots;

        Game(Tactic tactic, boolean hasPlayer) {
            Scenario room = Rooms.level(4001);
            level = new LiveGrid(room.grid());
            floor = Rooms.walkable(room.grid());
            fight = new Skirmish(level, tactic);
            distance = new DistanceMap(level);
            navigator = new Navigator(level);
            Team.choose(Scores.of(room), 5)
                    .cells()
                    .forEach(cell ->
                            team.add(hasPlayer && team.isEmpty() ? fight.addPlayer(cell) : fight.addCompanion(cell)));
            IntStream.range(0, 200)
                    .forEach(monster -> monsters.add(fight.addMonster(floor.get(random.nextInt(floor.size())))));
        }

        @Override
        public void run() {
            frame++;
            hunted.set(0, team.get(0).at());
            distance.update(hunted);
            for (int i = frame % 10; i < monsters.size(); i += 10) {
                Monster monster = monsters.get(i);
                monster.moveTo(after(monster.at(), navigator.downhill(distance, monster.at(), hunted)));
            }
            fight.think(0.1);
            for (int i = 0; i < team.size(); i++) {
                Fighter fighter = team.get(i);
                List<Direction> moves = navigator.moves(fighter.at());
                fighter.moveTo(
                        fighter.leads() ? after(fighter.at(), moves.get(frame / 8 % moves.size())) : fighter.next());
                if (fighter.target() != null) {
                    shots++;
                    fighter.target().moveTo(floor.get(random.nextInt(floor.size())));
                }
            }
        }

        private Cell after(Cell cell, Direction way) {
            return way == null ? cell : level.cell(cell.x() + way.dx(), cell.y() + way.dy());
        }
    }

    @ParameterizedTest
    @EnumSource(Tactic.class)
    void aSteadyFrameAllocatesNothingUnderAnyTactic(Tactic tactic) {
        Game game = new Game(tactic, false);
        IntStream.range(0, 300).forEach(frame -> game.run());
        assertThat(Allocation.callsThatAllocate(game)).isLessThanOrEqualTo(2);
        assertThat(game.shots).isGreaterThan(500);
    }

    @Test
    void norDoesOneWithCompanions() {
        Game game = new Game(Tactic.SQUAD, true);
        IntStream.range(0, 300).forEach(frame -> game.run());
        assertThat(Allocation.callsThatAllocate(game)).isLessThanOrEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource(Tactic.class)
    void anEmptyGunIsRefilledEvenInAFight(Tactic tactic) {
        Skirmish fight = new Skirmish(level, tactic);
        Fighter mate = fight.addCompanion(level.cell(15, 5));
        fight.addMonster(level.cell(21, 5));
        mate.setMagazine(10, 2);
        mate.setGun(0, false, 0);
        fight.think(0.25);
        assertThat(mate.refills()).isTrue();

        mate.setGun(0, true, 2);
        fight.think(0.25);
        assertThat(mate.refills()).isFalse();
    }

    @Test
    void oneThatADoorClosesOnStepsOutOnTheLeadersSide() {
        IntStream.range(0, 11).forEach(y -> level.set(level.cell(15, y), Tile.WALL));
        for (int side : List.of(-1, 1)) {
            Skirmish fight = new Skirmish(level, Tactic.SQUAD);
            fight.addPlayer(level.cell(15 + 8 * side, 5));
            Fighter mate = fight.addCompanion(level.cell(15, 5));
            fight.think(0.1);

            assertThat(mate.next()).isEqualTo(new Cell(15 + side, 5));
        }
    }

    @Test
    void aBodyInAWallCountsAsBesideItOnTheSideThatItCameFrom() {
        IntStream.range(0, 11).forEach(y -> level.set(level.cell(15, y), Tile.WALL));
        level.set(level.cell(28, 5), Tile.COVER);
        Skirmish fight = new Skirmish(level, Tactic.SQUAD);
        fight.addPlayer(level.cell(28, 5));
        Fighter mate = fight.addCompanion(level.cell(20, 5));
        Monster monster = fight.addMonster(level.cell(16, 2));
        monster.moveTo(level.cell(15, 2));
        fight.think(0.1);

        assertThat(monster.at()).isEqualTo(new Cell(16, 2));
        assertThat(mate.target()).isSameAs(monster);
        assertThat(mate.next().x()).isEqualTo(21);
    }

    @Test
    void theWeightierMonsterIsShotFirstAndHeatsMore() {
        Skirmish fight = new Skirmish(level, Tactic.FOCUS);
        Fighter mate = fight.addCompanion(level.cell(15, 5));
        Monster near = fight.addMonster(level.cell(11, 5));
        Monster far = fight.addMonster(level.cell(20, 5));
        fight.think(0);
        assertThat(mate.target()).isSameAs(near);
        DangerMap danger = new DangerMap(Model.LINEAR, level);
        fight.heat(danger);
        double plain = danger.get(29, 5);

        far.setWeight(4);
        fight.think(0);
        fight.heat(danger);
        assertThat(mate.target()).isSameAs(far);
        assertThat(danger.get(29, 5)).isGreaterThan(2 * plain);

        far.setHealth(0, 100);
        fight.remove(near);
        fight.think(0);
        assertThat(mate.target()).isNull();
    }

    @Test
    void aDownedPlayerIsRevivedThroughADoorThatOpens() {
        IntStream.range(0, 11).forEach(y -> level.set(level.cell(10, y), Tile.WALL));
        Skirmish fight = new Skirmish(level, Tactic.SQUAD);
        Fighter player = fight.addPlayer(level.cell(15, 5));
        Fighter mate = fight.addCompanion(level.cell(5, 5));
        player.setHealth(0, 100);
        fight.think(0.2);
        assertThat(mate.reason()).isEqualTo("cut off from the leader");

        level.set(level.cell(10, 0), Tile.FLOOR);
        for (int frame = 0; frame < 20; frame++) {
            mate.moveTo(mate.next());
            fight.think(0.2);
        }
        assertThat(mate.patient()).isSameAs(player);
    }

    @Test
    void aUsersBotPlaysThereAndANewPostIsWalkedTo() {
        Skirmish own = new Skirmish(
                level, () -> view -> List.of(Order.goTo(0, new Cell(9, 5)).because("mine")));
        Fighter mate = own.addCompanion(level.cell(5, 5));
        own.think(0.2);
        assertThat(List.of(mate.next(), mate.reason())).containsExactly(new Cell(6, 5), "mine");

        own.setTactic(Tactic.SQUAD);
        own.think(0.2);
        mate.setPost(level.cell(5, 1));
        own.think(0.2);
        assertThat(mate.next()).isEqualTo(new Cell(5, 4));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> mate.moveTo(new Cell(30, 0)))
                .withMessageContaining("off the map");
    }

    @Test
    void worldUnitsGoBothWaysWithYUpOrDown() {
        WorldUnits up = WorldUnits.of(32).withYUp();
        assertThat(up.cellAt(40, 10, level)).isEqualTo(new Cell(1, 10));
        assertThat(WorldUnits.of(32).cellAt(40, 10, level)).isEqualTo(new Cell(1, 0));
        assertThat(List.of(up.xOf(new Cell(1, 10), level), up.yOf(new Cell(1, 10), level)))
                .containsExactly(48.0, 16.0);
        assertThat(up.cellAt(-5, 1e9, level)).isEqualTo(new Cell(0, 0));
    }
}
