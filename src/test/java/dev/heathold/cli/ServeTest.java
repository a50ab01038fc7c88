package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonPrinter;
import dev.heathold.files.json.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServeTest {
    private static final String ROOM = "scenarios/two-entrances.json";

    private static String request(int id, String input, String... arguments) {
        Json request = Json.object()
                .with("id", id)
                .with("args", Json.array(List.of(arguments), Json::of))
                .with("input", input);
        return JsonPrinter.oneLine(request).strip() + "\n";
    }

    private static List<Json.Members> served(String lines) {
        Call server = Call.piping(lines, "serve");
        assertThat(server.exit()).isZero();
        assertThat(server.err()).isEmpty();
        assertThat(server.out()).matches("\\p{ASCII}*");
        return server.out()
                .lines()
                .map(line -> JsonReader.parse(line).asObject("an answer"))
                .toList();
    }

    private static Call callOf(Json.Members answer) {
        return new Call((int) answer.number("exit", -1), answer.text("out"), Call.withoutProgress(answer.text("err")));
    }

    @Test
    void eachAnswerIsWhatTheCommandPrintsWhateverCameBefore() throws IOException {
        String room = Files.readString(Path.of(ROOM)).replaceFirst("\"name\": \"", "\"name\": \"Café 🧟 ");
        List<String[]> calls = Stream.of(
                        "rank - --runs 1 --format csv",
                        "rank - --runs 1 --top 2 --set models.conserved.area=50 --entrance 5,5 --threads 3 --format json",
                        "rank - --runs 1 --format csv",
                        "rank --topp",
                        "rank missing.json",
                        "heat - -o /dev/stdout",
                        "simulate - --quick --runs 2",
                        "convert -",
                        "--version",
                        "help rank",
                        "--threads 1 check -",
                        "explain - -1,2")
                .map(call -> call.split(" "))
                .toList();
        List<Json.Members> answers = served(IntStream.range(0, calls.size())
                .mapToObj(id -> request(id, room, calls.get(id)))
                .collect(Collectors.joining()));
        assertThat(answers).hasSameSizeAs(calls);
        for (int id = 0; id < calls.size(); id++) {
            assertThat(answers.get(id).number("id", -1)).isEqualTo(id);
            assertThat(callOf(answers.get(id))).isEqualTo(Call.piping(room, (Object[]) calls.get(id)));
        }
        assertThat(answers.get(0).text("out")).startsWith("rank,");
    }

    @Test
    void aPictureComesAsBase64(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("heat.png");
        Call.of("heat", ROOM, "-o", file);
        Json.Members answer =
                served(request(1, "", "heat", ROOM, "--format", "png")).get(0);
        assertThat(answer.text("encoding")).isEqualTo("base64");
        assertThat(Base64.getDecoder().decode(answer.text("out"))).isEqualTo(Files.readAllBytes(file));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                 | null | isn't a JSON object
            [1]                                                | null | isn't a JSON object
            rank room.json                                     | null | isn't valid JSON
            {"id": 7, "args": ["rank"                          | 7    | isn't valid JSON
            {"id": 7}                                          | 7    | no "args"
            {"args": "rank", "id": 7.0}                        | 7.0  | must be a list
            {"args": [["rank"], null], "id": "a"}              | "a"  | must be a list
            {"id": [1], "args": ["rank", "-"], "input": {}}    | [1]  | as one string
            {"id": 7, "args": ["rank", "-"], "stdin": ""}      | 7    | but no
            {"id": 7, "args": ["rank"], "args": ["-"]}         | 7    | twice
            {"id": 7, "args": ["-V"]} {}                       | 7    | one to a line
            {"id": 7, "args": ["serve"]}                       | 7    | serve can't be served
            {"id": 7, "args": ["--debug", "serve"]}            | 7    | serve can't be served
            {"id": 7, "args": ["edit"]}                        | 7    | the editor can't be served
            {"id": 7, "args": ["--threads", 1]}                | 7    | the editor can't be served
            """)
    void aBadLineIsAnsweredAndTheNextIsServed(String line, String id, String problem) {
        String lines = line + "\r\n" + request(8, "", "--version").strip();
        assertThat(Call.piping(lines, "serve").out()).startsWith("{\"id\":" + id + ",\"exit\":2,");
        List<Json.Members> answers = served(lines);
        assertThat(answers).hasSize(2);
        assertThat(answers.get(0).text("err")).contains(problem);
        assertThat(callOf(answers.get(1))).isEqualTo(Call.of("--version"));
    }

    @Test
    void anOversizedLineIsAnsweredByItsIdAndOneJustInsideTheLimitIsRead() {
        String start = "{\"id\": 1, \"args\": [\"-V\"], \"input\": \"";
        String longest = start + ".".repeat(ServedRequest.MAX_BYTES - start.length() - 2) + "\"}";
        List<Json.Members> answers = served(longest + " \n" + longest + "\n");
        assertThat(answers)
                .extracting(answer -> answer.text("id") + " " + answer.text("exit"))
                .containsExactly("1 2", "1 0");
        assertThat(answers.get(0).text("err")).contains("past the limit of 32 MB");
    }

    @Test
    void aByteOrderMarkIsPassedOver() {
        assertThat(callOf(served("\uFEFF" + request(1, "", "-V")).get(0)).exit())
                .isZero();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aProcessAnswersBeforeItsInputEndsAndLetsNoCommandReadThatInput(@TempDir Path folder) {
        Call call = Shell.run(folder, """
                mkfifo requests answers
                heathold serve <requests >answers &
                exec 3>requests 4<answers
                echo '{"id": 1, "args": ["rank", "/dev/stdin"]}' >&3; timeout 60 head -n 1 <&4
                echo '{"id": 2, "args": ["-V"]}' >&3; timeout 60 head -n 1 <&4
                exec 3>&-; wait $!
                """);
        assertThat(call.exit()).isZero();
        assertThat(call.out()).contains("is where requests come from", "{\"id\":2,\"exit\":0,");
    }
}
