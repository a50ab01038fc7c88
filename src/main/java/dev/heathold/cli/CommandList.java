package dev.heathold.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Help;

/** Lists the commands by the job that they do, as the editor's pages are. */
final class CommandList {
    /** Any command that these lack is a research tool. */
    private static final List<Map.Entry<String, List<String>>> JOBS = List.of(
            Map.entry("Draw a level", List.of("edit", "convert", "check")),
            Map.entry("See where to hold", List.of("heat", "compare", "rank", "team", "explain")),
            Map.entry(
                    "Review and improve it", List.of("review", "nerf", "fortify", "balance", "simulate", "playtest")));

    private CommandList() {}

    static String of(Help help) {
        Map<String, Help> left = new LinkedHashMap<>(help.subcommands());
        StringBuilder text = new StringBuilder();
        for (Map.Entry<String, List<String>> job : JOBS) {
            Map<String, Help> own = new LinkedHashMap<>();
            job.getValue().stream().filter(left::containsKey).forEach(name -> own.put(name, left.remove(name)));
            text.append(group(help, job.getKey(), own));
        }
        return text + group(help, "For research, and for other programs", left);
    }

    private static String group(Help help, String title, Map<String, Help> commands) {
        return commands.isEmpty() ? "" : help.createHeading("%n" + title + ":%n") + help.commandList(commands);
    }
}
