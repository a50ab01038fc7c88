package dev.heathold.cli;

import dev.heathold.analysis.experiment.Parameter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The flags of some parameters. The parser only gathers their words, which each parameter then reads for itself. */
final class Flags {
    private final Map<Parameter<?>, ArgSpec> flags = new LinkedHashMap<>();

    void addTo(CommandSpec command, List<Parameter<?>> parameters) {
        for (Parameter<?> parameter : parameters) {
            boolean isOne = parameter.arity == Parameter.Arity.ONE;
            ArgSpec flag = parameter.isPositional
                    ? PositionalParamSpec.builder()
                            .index(isOne ? "1" : "1..*")
                            .arity(isOne ? "1" : "1..*")
                            .required(true)
                            .type(isOne ? String.class : List.class)
                            .auxiliaryTypes(String.class)
                            .paramLabel(parameter.placeholder)
                            .description(parameter.meaning)
                            .build()
                    : optionOf(parameter).order(flags.size()).build();
            command.add(flag);
            flags.put(parameter, flag);
        }
    }

    private static OptionSpec.Builder optionOf(Parameter<?> parameter) {
        OptionSpec.Builder option = OptionSpec.builder("--" + parameter.key)
                .description(parameter.meaning)
                .completionCandidates(parameter.choices.isEmpty() ? null : parameter.choices)
                .required(parameter.isRequired);
        return switch (parameter.arity) {
            case NONE -> option.type(boolean.class);
            case ONE -> option.paramLabel(parameter.placeholder).type(String.class);
            case REPEATED ->
                option.paramLabel(parameter.placeholder).type(List.class).auxiliaryTypes(String.class);
            case LIST ->
                option.paramLabel(parameter.placeholder)
                        .type(List.class)
                        .auxiliaryTypes(String.class)
                        .splitRegex(",");
        };
    }

    /** Returns each parameter's words, and refuses any that are wrong before a file is read. */
    Map<Parameter<?>, List<String>> typed() {
        Map<Parameter<?>, List<String>> typed = new LinkedHashMap<>();
        flags.forEach((parameter, flag) -> typed.put(
                parameter,
                parameter.arity != Parameter.Arity.NONE
                        ? List.copyOf(flag.stringValues())
                        : Boolean.TRUE.equals(flag.getValue()) ? List.of("true") : List.of()));
        typed.forEach(Parameter::read);
        return typed;
    }
}
