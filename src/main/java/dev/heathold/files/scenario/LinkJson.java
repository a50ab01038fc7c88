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
                object.list("rows").stream()
                        .map(row -> row.asText("a snapshot's row"))
                        .toList());
    }

    private static SourceLink.Place place(Json value, String what) {
        List<Json> pair = ScenarioReader.tuple(value, what, "[x, y]", 2);
        return new SourceLink.Place(pair.get(0).asNumber("x"), pair.get(1).asNumber("y"));
    }

    private static List<SourceLink.Place> places(Json.Members link, String key) {
        return link.list(key).stream()
                .map(place -> place(place, "each of a link's " + key))
                .toList();
    }

    static Json.Members write(SourceLink link, Path scenarioFile) {
        Json.Members picks = Json.object();
        for (Map.Entry<String, List<String>> pick : link.picks().entrySet()) {
            picks = picks.with(pick.getKey(), Json.array(pick.getValue(), Json::of));
        }
        return Json.object()
                .with(
                        "file",
                        RelativePaths.parse(link.file())
                                .filter(Path::isAbsolute)
                                .map(level -> RelativePaths.from(scenarioFile, level))
                                .orElse(link.file()))
                .with("picks", picks)
                .with("digest", link.digest())
                .with("entrances", Json.array(link.entrances(), place -> Json.numbers(place.x(), place.y())))
                .with("barriers", Json.array(link.barriers(), place -> Json.numbers(place.x(), place.y())))
                .with("supplies", Json.array(link.supplies(), place -> Json.numbers(place.x(), place.y())))
                .withAll(link.snapshot()
                        .map(snapshot -> Json.object()
                                .with(
                                        "snapshot",
                                        Json.object()
                                                .with(
                                                        "origin",
                                                        Json.numbers(
                                                                snapshot.origin()
                                                                        .x(),
                                                                snapshot.origin()
                                                                        .y()))
                                                .with("rows", Json.array(snapshot.rows(), Json::of))))
                        .orElseGet(Json::object));
    }

    /** Makes the path of a link that was read from a file whole. */
    public static Scenario resolved(Scenario scenario, Path file) {
        return scenario.link()
                .flatMap(link -> RelativePaths.resolve(file, link.file()).map(level -> link.withFile(level.toString())))
                .map(link -> scenario.toBuilder().link(link).build())
                .orElse(scenario);
    }
}
