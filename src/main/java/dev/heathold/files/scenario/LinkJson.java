package dev.heathold.files.scenario;

import dev.heathold.files.io.RelativePaths;
import dev.heathold.files.json.Json;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SourceLink;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A scenario's link to its level, as the file has it. */
public final class LinkJson {
    static final String GROUP = "source.link";

    private LinkJson() {}

    static SourceLink read(Json.Members link) {
        Map<String, List<String>> picks = new TreeMap<>();
        link.given("picks")
                .orElse(Json.object())
                .asObject("picks")
                .members()
                .forEach(pick -> picks.put(
                        pick.key(),
                        pick.value().asArray(pick.key()).stream()
                                .map(value -> value.asText("a pick"))
                                .toList()));
        return link.checked(() -> new SourceLink(
                link.text("file"),
                picks,
                link.text("digest"),
                places(link, "entrances"),
                places(link, "barriers"),
                places(link, "supplies"),
                link.given("snapshot").map(LinkJson::snapshot)));
    }

    private static SourceLink.Snapshot snapshot(Json value) {
        Json.Members object = value.asObject("a link's snapshot");
        return new SourceLink.Snapshot(
                place(object.require("origin", "a link's snapshot"), "a snapshot's origin"),
                object.list("rows", row -> row.asText("a snapshot's row")));
    }

    private static SourceLink.Place place(Json value, String what) {
        List<Json> pair = ScenarioReader.tuple(value, what, "[x, y]", 2);
        return new SourceLink.Place(pair.get(0).asNumber("x"), pair.get(1).asNumber("y"));
    }

    private static List<SourceLink.Place> places(Json.Members link, String key) {
        return link.list(key, place -> place(place, "each of a link's " + key));
    }

    static Json.Members write(SourceLink link, Path scenarioFile) {
        String file = RelativePaths.parse(link.file())
                .filter(Path::isAbsolute)
                .map(level -> RelativePaths.from(scenarioFile, level))
                .orElse(link.file());
        return Json.object()
                .with("file", file)
                .with("picks", link.picks())
                .with("digest", link.digest())
                .with("entrances", Json.array(link.entrances(), LinkJson::pair))
                .with("barriers", Json.array(link.barriers(), LinkJson::pair))
                .with("supplies", Json.array(link.supplies(), LinkJson::pair))
                .withUnlessEmpty("snapshot", link.snapshot().map(LinkJson::write));
    }

    private static Json write(SourceLink.Snapshot snapshot) {
        return Json.object().with("origin", pair(snapshot.origin())).with("rows", snapshot.rows());
    }

    private static Json pair(SourceLink.Place place) {
        return Json.numbers(place.x(), place.y());
    }

    /** Makes the path of a link that was read from a file whole. */
    public static Scenario resolved(Scenario scenario, Path file) {
        return scenario.link()
                .flatMap(link -> RelativePaths.resolve(file, link.file()).map(level -> link.withFile(level.toString())))
                .map(link -> scenario.toBuilder().link(link).build())
                .orElse(scenario);
    }
}
