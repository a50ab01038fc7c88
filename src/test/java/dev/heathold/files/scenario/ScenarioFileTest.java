package dev.heathold.files.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.files.importers.Examples;
import dev.heathold.files.io.FileFixture;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioFileTest extends FileFixture {
    private static final String ROOM = """
            {
              "name": "Café",
              "map": ["#.#", "..~", "#o#"],
              "entrances": [{"cells": [[1, 0]]}],
              "models": {"conserved": {"area": 12}, "combine": "max"}
            }
            """;

    @Test
    void onlyTheMapIsRequired() {
        assertThat(open("{\"map\": [\".\"]}").scenario()).isEqualTo(Scenario.of(Grid.parse(".")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void anyEncodingAndLineEndsGiveTheSameRoom(String encoding) {
        Scenario clean = open(ROOM).scenario();
        for (String mark : List.of("", "\uFEFF")) {
            for (String lineEnd : List.of("\n", "\r\n", "\r")) {
                byte[] content = (mark + ROOM.replace("\n", lineEnd)).getBytes(Charset.forName(encoding));
                assertThat(MapFiles.open(write("other", content)).scenario()).isEqualTo(clean);
            }
        }
    }

    @Test
    void aLetterThatIsNotUnicodeIsRefusedByItsLine() {
        assertThatThrownBy(() -> MapFiles.open(write("old", ROOM.getBytes(Charset.forName("windows-1252")))))
                .hasMessageContainingAll("line 2", "Save the file as UTF-8");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"12|12.0", "12|\"12\"", "12|1.2e1", "\"max\"|\"MAX\"", "]]}]|],],},]", "12|12 /* cells */"})
    void looseSpellingsGiveTheSameRoom(String clean, String loose) {
        assertThat(open(ROOM.replace(clean, loose)).scenario())
                .isEqualTo(open(ROOM).scenario());
    }

    @ParameterizedTest
    @ValueSource(strings = {"// A room\n", "/* A room */", "# A room\n"})
    void commentsAreNoticed(String comment) {
        assertThat(open(comment + ROOM).hasComments()).isTrue();
        assertThat(open(ROOM.replace("Café", "a \\\" // b")).hasComments()).isFalse();
    }

    @Test
    void anUnknownKeyWarnsAndSurvivesASave() {
        Opened opened = open(quoted("""
                {'$schema': 's.json', 'layers': [{'data': [1, 2.50]}], 'map': ['..'],
                 'entrances': [{'cells': [[0, 0]], 'strenght': 2}],
                 'models': {'linear': {'raech': 5}}}"""));
        assertThat(opened.imported()).isFalse();
        assertThat(warnings(opened))
                .hasSize(3)
                .contains(
                        quoted("line 2: unknown key 'strenght' has no effect. Did you mean 'strength'?"),
                        quoted("line 3: unknown key 'raech' has no effect. Did you mean 'reach'?"));
        String saved = saved(opened.scenario());
        assertThat(saved).contains("\"$schema\": \"s.json\"", "[1, 2.50]", "\"strenght\": 2", "\"raech\": 5");
        assertThat(saved(open(saved).scenario())).isEqualTo(saved);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'map': ['..', '...', '...']                                     | row 0 has 2 cells, but the map is 3 wide
            'map': ['.?.']                                                  | unknown tile '?' at (1, 0). Use .
            'map': []                                                       | the map is empty
            'map': '...'                                                    | map must be a list
            'entrances': [{'cells': [[2, 0]]}]                              | (2, 0) is in a wall cell. Move it
            'entrances': [{'cells': [[3, 0]]}]                              | is off the map. Use x from 0 to 2
            'entrances': [{'cells': [[0, 0]]}, {'cells': [[0, 0]]}]         | are both on (0, 0)
            'entrances': [{'cells': [0, 0]}]                                | must be [x, y]
            'entrances': [{'cells': [[0.5, 0]]}]                            | x must be a whole number, not 0.5
            'entrances': [{}]                                               | needs at least one cell
            'entrances': [{'cells': [[0, 0]], 'strength': 0}]               | strength must be above 0
            'defenders': [{'at': [0, 0]}, {'at': [0, 0]}]                   | are both on (0, 0)
            'defenders': [{'at': [0, 0]}], 'entrances': [{'cells': [[0, 0]]}] | can't stand on an entrance
            'defenders': [{'at': [0, 0], 'route': [{'to': [2, 0]}]}]        | stop 1 of defender 1 at (2, 0) is in a wall
            'defenders': [{'at': [0, 0], 'accuracy': 2}]                    | accuracy must be a number from 0 to 1, not 2
            'models': {'diffusion': {'rate': '0,5'}}                        | rate must be a number from 0 to 1, not "0,5"
            'models': {'diffusion': {'steps': 1e99}}                        | steps must be a whole number from 0 to
            'scoring': {'model': 'best'}                                    | must be one of openness, conserved
            'scoring': {'weights': {'lane': -1}}                            | lane must be a number from 0 to
            'scoring': {'within': [[9, 9, 1, 1]]}                           | is off the 3 × 1 map
            'source': {'cellSize': [0, 1]}                                  | cellSize must be above 0
            'name': 'a', 'name': 'b'                                        | duplicate key "name"
            'version': 999                                                  | Use a newer Heathold
            'name': 'a' 'description': 'b'                                  | a comma or a closing bracket is missing
            name: 'a'                                                       | a key must be in plain double quotes
            """)
    void aFaultNamesTheFileTheLineAndTheCause(String members, String cause) {
        String map = members.startsWith("'map'") ? "" : "'map': ['..#'],";
        assertThat(refusal(quoted("{" + map + "\n" + members + "\n}")))
                .startsWith(folder.resolve("room") + ", line 2: ")
                .contains(cause);
    }

    @Test
    void theWeightsMustNotAllBeZero() {
        String zeros = Stream.of(Criterion.values())
                .map(each -> "'" + each.key() + "': 0")
                .collect(Collectors.joining(","));
        assertThat(refusal(quoted("{'map': ['.'], 'scoring': {'weights': {" + zeros + "}}}")))
                .contains("all 0");
    }

    @Test
    void aFileThatIsNoScenarioSaysWhy() {
        assertThat(refusal(" \n")).contains("the file is empty");
        assertThat(refusal("{\"name\": \"a\"}")).contains("there is no \"map\"");
        assertThat(refusal("[1]")).contains("must be an object");
        assertThat(refusal(ROOM.substring(0, 40))).contains("cut off");
        assertThat(refusal(ROOM + "}")).contains("line 7");
        assertThat(refusal(folder.resolve("gone"), DEFAULTS)).contains("there is no such file");
        assertThat(refusal(folder, DEFAULTS)).contains("it is a folder");
    }

    @Test
    void aSaveHasARowALineAndEverySetting() {
        String saved = saved(open(ROOM).scenario());
        assertThat(saved).contains("\n    \"#.#\",\n    \"..~\",\n");
        Settings.all().forEach(setting -> assertThat(saved).contains('"' + setting.name() + "\": "));
    }

    @Test
    void openingAndSavingASavedScenarioChangesNoByteInAnyLocale() {
        Locale before = Locale.getDefault();
        Scenario odd = open(ROOM).scenario().toBuilder()
                .name("\"\\\n\t\0😀" + (char) 0xD800)
                .build()
                .with(Settings.SPACING, 0.1 + 0.2);
        List<Scenario> scenarios = Stream.concat(
                        Stream.of(odd), Examples.NAMES.stream().map(Examples::read))
                .toList();
        List<String> texts = scenarios.stream().map(FileFixture::saved).toList();
        try {
            for (String locale : List.of("en", "de-DE", "tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(locale));
                assertThat(texts.stream().map(text -> open(text).scenario())).isEqualTo(scenarios);
                assertThat(scenarios.stream().map(FileFixture::saved)).isEqualTo(texts);
            }
        } finally {
            Locale.setDefault(before);
        }
    }
}
