package dev.heathold.files.scenario;

import dev.heathold.files.io.Content;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonPrinter;
import dev.heathold.scenario.Scenario;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One siege as a policy played it. Its file is the room's, with one key more. A siege follows from its seed and its
 * actions, so no frame is kept.
 *
 * @param actions for each agent, a hexadecimal digit for each tick
 * @param waves those that were held, by which a replay can tell that it went the same way
 */
public record Episode(long seed, List<String> actions, double waves) {
    private static final String KEY = "episode";

    /** Reads the episode of a scenario file, if it has one. */
    public static Optional<Episode> in(Json root) {
        return root.asObject("a scenario").given(KEY).map(value -> read(value.asObject(KEY)));
    }

    private static Episode read(Json.Members json) {
        Json seed = json.require("seed", "the episode");
        if (!seed.asText("seed").matches("\\d{1,18}(\\.0+)?")) {
            throw seed.mustBe("the episode's seed", "a whole number from 0");
        }
        List<String> actions = new ArrayList<>();
        for (Json digits : json.require("actions", "the episode").asArray("actions")) {
            actions.add(digits.asText("an agent's actions"));
            if (!digits.asText("an agent's actions").matches("[0-9ab]*")) {
                throw digits.mustBe("an agent's actions", "a digit for each tick, from 0 to 9, a or b");
            }
        }
        return new Episode(
                new BigDecimal(seed.asText("seed")).longValue(),
                actions,
                json.require("waves", "the episode").asNumber("waves"));
    }

    /** Returns a scenario file without its episode. */
    public static Json roomOf(Json root) {
        return new Json.Members(
                root.asObject("a scenario").members().stream()
                        .filter(member -> !member.key().equals(KEY))
                        .toList(),
                root.line());
    }

    /** Writes it with the room that it was played in, which must be linked to no level. */
    public Content with(Scenario room) {
        Json episode = Json.object().with("seed", seed).with("waves", waves).with("actions", actions);
        return JsonPrinter.document(
                new ScenarioWriter(room).whole(Path.of("stream")).with(KEY, episode));
    }
}
