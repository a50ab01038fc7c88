package dev.heathold.files.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.heathold.files.MapFiles;
import dev.heathold.files.io.FileFixture;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.scenario.WaveGroup;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files in this folder are never edited. */
class Version2Test extends FileFixture {
    static final Path FOLDER = Path.of("src/test/resources/compatibility/v2");

    private final Scenario room =
            MapFiles.open(FOLDER.resolve("every-key.json")).scenario();

    private Scenario read(String members) {
        return MapFiles.open(write("room.json", quoted("{'map': ['....'],\n" + members + "}")))
                .scenario();
    }

    @Test
    void everyKeyIsRead() {
        assertThat(room.entrances())
                .extracting(Entrance::fromWave, Entrance::isShut)
                .containsExactly(tuple(2, false), tuple(1, true), tuple(1, false));
        assertThat(room.barriers().get(0).values())
                .map(value -> value.value().toString())
                .containsExactly("6", "true", "false", "0", "false");
        assertThat(room.barriers().get(1).values())
                .map(value -> value.value().toString())
                .containsExactly("0", "false", "true", "5", "false");
        assertThat(room.groups())
                .containsExactly(
                        WaveGroup.of("", WaveGroup.COUNT.is(4.0), WaveGroup.GROWTH.is(2.0)),
                        WaveGroup.of(
                                        "brute",
                                        WaveGroup.COUNT.is(0.5),
                                        WaveGroup.GROWTH.is(0.25),
                                        WaveGroup.FROM_WAVE.is(3),
                                        WaveGroup.UNTIL_WAVE.is(9),
                                        WaveGroup.EVERY_WAVES.is(2))
                                .withEntrance("cellar"));
        assertThat(Settings.all().stream().map(setting -> setting.name() + "=" + room.get(setting)))
                .contains(
                        "metresPerCell=1.5",
                        "secondsPerTick=0.25",
                        "damage=2",
                        "recover=3",
                        "smash=2",
                        "breaks=BLOCKED",
                        "magazine=9",
                        "refill=7",
                        "movingAccuracy=0.4",
                        "heal=40",
                        "repair=5",
                        "bleed=60",
                        "revive=8",
                        "lives=3",
                        "harden=0.1",
                        "perDefender=0.5",
                        "pace=CLEARED",
                        "jitter=0.2",
                        "spread=0.3",
                        "gap=2",
                        "maxAlive=12",
                        "backlog=100");
    }

    @Test
    void aDefenderOverridesItsRoleWhichOverridesTheScenario() {
        Settings sniper = room.settingsOf(room.defenders().get(0));
        assertThat(room.defenders().get(0).role()).contains("sniper \"ace\"");
        assertThat(sniper.get(Settings.TACTIC)).isEqualTo(Tactic.HOLD);
        assertThat(sniper.get(Settings.DEFENDER_MAGAZINE)).isEqualTo(5);
        assertThat(sniper.get(Settings.DEFENDER_HEAL)).isEqualTo(40);
        assertThat(room.settingsOf(room.kinds().get(0)).get(Settings.CHASE)).isEqualTo(Chase.HEAT);
        assertThat(room.settingsOf(room.kinds().get(0)).get(Settings.ZOMBIE_RECOVER))
                .isEqualTo(3);
    }

    @Test
    void unknownKeysOfTheNewPartsSurviveASave() {
        assertThat(saved(read(
                        "'barriers': [{'cells': [[0, 0]], 'wood': 1}], 'kinds': {'a': {'mesh': 2}}, 'roles': {'b': {'skin': 3}},"
                                + "'scale': {'unit': 4}, 'simulation': {'waves': {'groups': [{'music': 5}]}}")))
                .contains("\"wood\": 1", "\"mesh\": 2", "\"skin\": 3", "\"unit\": 4", "\"music\": 5");
    }

    @Test
    void aVersionOneFilesOwnKeysStayItsOwn() {
        Scenario old = read(
                "'version': 1, 'scale': 3, 'defenders': [{'at': [0, 0], 'role': 'medic', 'role_v1': 0, 'damage': 9}],"
                        + "'entrances': [{'cells': [[1, 0]], 'shut': true}], 'simulation': {'waves': {'groups': 7}}");
        assertThat(old.defenders().get(0).role()).isEmpty();
        assertThat(old.defenders().get(0).overrides()).isEmpty();
        assertThat(old.entrances().get(0).isShut()).isFalse();
        String upgraded = saved(old);
        assertThat(upgraded)
                .contains("\"role_v1_v1\": \"medic\"", "\"scale_v1\": 3", "\"shut_v1\": true", "\"groups_v1\": 7");
        assertThat(MapFiles.open(write("new.json", upgraded)).scenario().openEntrances())
                .hasSize(1);
    }

    @Test
    void theLastOfTwoOverridesWins() {
        Defender twice = new Defender(
                "",
                new Cell(0, 0),
                Optional.empty(),
                List.of(),
                List.of(Settings.DEFENDER_RANGE.is(2.0), Settings.DEFENDER_RANGE.is(3.0)),
                List.of());
        Scenario saved = MapFiles.open(
                        write("twice.json", saved(Scenario.of(Grid.parse(".")).withDefenders(List.of(twice)))))
                .scenario();
        assertThat(saved.defenders().get(0).overrides()).containsExactly(Settings.DEFENDER_RANGE.is(3.0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'kinds': {'brute': {}}, 'simulation': {'waves': {'groups': [{'kind': 'brut'}]}} | no kind "brut". Did you mean "brute"?
            'roles': {'sniper': {}}, 'defenders': [{'at': [0, 0], 'role': 'snipr'}] | no role "snipr". Did you mean "sniper"?
            'defenders': [{'at': [0, 0], 'role': 'medic'}] | no role "medic". No role has a name yet
            'entrances': [{'name': 'cellar', 'cells': [[0, 0]]}], 'simulation': {'waves': {'groups': [{'entrance': 'celar'}]}} | Did you mean "cellar"?
            'entrances': [{'cells': [[0, 0]]}], 'barriers': [{'cells': [[0, 0]]}] | barrier 1 and entrance A are both on (0, 0)
            'defenders': [{'at': [0, 0]}], 'barriers': [{'cells': [[0, 0]]}] | barrier 1 and defender 1 are both on (0, 0)
            'barriers': [{'cells': [[9, 0]]}] | is off the map
            'kinds': {'brute': {'speed': 2}} | kinds.brute.speed must be a number from 0 to 1, not 2
            'kinds': {'zombie': {}} | zombies of no kind
            'simulation': {'waves': {'groups': [{'fromWave': 5, 'untilWave': 2}]}} | it never comes
            """)
    void aBadRuleNamesItsLineAndTheNearestName(String members, String message) {
        assertThatThrownBy(() -> read(members)).hasMessageContaining("line 2").hasMessageContaining(message);
    }

    @Test
    void aPartsValueCanBeSetByItsKey() {
        Scenario changed = room.with("kinds.brute.health", "7")
                .with("simulation.waves.groups.1.count", "3")
                .with("entrances.roof.shut", "false")
                .with("barriers.1.health", "4");
        assertThat(changed.settingsOf(changed.kinds().get(0)).get(Settings.ZOMBIE_HEALTH))
                .isEqualTo(7);
        assertThat(changed.groups().get(1).get(WaveGroup.COUNT)).isEqualTo(3);
        assertThat(changed.openEntrances()).hasSize(3);
        assertThat(changed.barriers().get(1).get(Barrier.HEALTH)).isEqualTo(4);
        assertThatThrownBy(() -> room.with("kinds.brut.health", "7")).hasMessageContaining("Did you mean \"brute\"?");
        assertThatThrownBy(() -> room.with("kinds.brute.helth", "7")).hasMessageContaining("Did you mean \"health\"?");
    }

    @Test
    void aGroupFollowsItsEntranceThroughARename() {
        Scenario renamed = room.withEntrance(0, room.entrances().get(0).withName("crypt"));
        assertThat(renamed.groups()).extracting(WaveGroup::entrance).containsExactly("", "crypt");
    }
}
