"""The tables of speed and scale."""

from tools.figures import Rows, read_results

_CWMT_PAIRS = 9_023_453
_TOKENS_IN_A_FULL_RUN = 100_000 * 25_000
# Weights, Adam's two averages, and the best weights so far.
_COPIES_IN_A_CHECKPOINT = 4


def speed() -> Rows:
    speeds = read_results("speed")
    score, ter = speeds["score_ten_times_the_rows"], speeds["ter_vs_sacrebleu"]
    rates = speeds["redecode"]["sentences_per_second"]
    peer, ready = speeds["fairseq"], speeds["score"]
    rows = "{1:,} against {0:,} rows".format(*score["rows"])
    seconds = "{1} s and {0} s".format(*score["seconds"])
    return [
        (f"On {speeds['hardware']}", "Ratio", "From"),
        (
            "Speed of `score` with `ready` against XLM-R base in transformers",
            speeds["score_vs_transformers"],
            "{} and {} segments/s".format(*ready["segments_per_second"]),
        ),
        (
            f"Time of `score`, {rows}",
            score["time_ratio"],
            f"{seconds}, less {score['start_seconds']} s to start",
        ),
        (
            "Its peak memory",
            score["memory_ratio"],
            "{1} MB and {0} MB".format(*score["peak_megabytes"]),
        ),
        (
            "Speed of TER against sacrebleu's",
            ter["ratio"],
            "{} and {} segments/s".format(*ter["segments_per_second"]),
        ),
        *(
            (
                f"Speed of `{mode}` re-decoding against beam-5 translation",
                speeds[key],
                f"{rates[mode]} and {rates['translate']} sentences/s",
            )
            for mode, key in (
                ("paper", "redecode_vs_translate"),
                ("guarded", "guarded_vs_translate"),
            )
        ),
        (
            "Speed of training against fairseq's",
            speeds["train_vs_fairseq"],
            "{:,} and {:,} target tokens/s".format(*peer["target_tokens_per_second"]),
        ),
        (
            "The same at the size of Transformer-base",
            speeds["train_base_vs_fairseq"],
            "{:,} and {:,} target tokens/s".format(*peer["base_target_tokens_per_second"]),
        ),
        (
            "Speed of beam-5 translation against `fairseq-generate`'s",
            speeds["translate_vs_fairseq"],
            "{} and {} sentences/s, at {} and {} BLEU".format(
                *peer["sentences_per_second"], *peer["bleu"]
            ),
        ),
    ]


def start_up() -> Rows:
    ready = read_results("speed")["score"]
    runs = "The first run, which exports the encoder", "A later run"
    figures = zip(runs, ready["seconds_to_first_result"], ready["peak_megabytes"], strict=True)
    return [
        ("`score` with `ready`", "To the first result", "Peak memory"),
        *((name, f"{seconds} s", f"{memory / 1000:.1f} GB") for name, seconds, memory in figures),
    ]


def filtering() -> Rows:
    runs = read_results("filtering")
    rows: Rows = [("Pairs", "Seconds", "Ratio", "Peak memory")]
    for run in runs:
        ratio = f"{run['seconds'] / runs[0]['seconds']:.1f}"
        rows.append((f"{run['rows']:,}", run["seconds"], ratio, f"{run['peak_megabytes']} MB"))
    return rows


def engines() -> Rows:
    result = read_results("scale")["engines"]
    losses, training = result["dev_loss"], result["training"]
    names = {"mtproof": "Our loop", "fairseq": "fairseq", "unigram": "Piece frequencies alone"}
    header = "After {max_updates} updates of {batch_tokens:,} tokens".format(**training)
    return [
        (header, "Dev loss, nats a piece", "Against fairseq"),
        *(
            (name, f"{losses[key]:.3f}", f"{losses[key] / losses['fairseq'] - 1:+.1%}")
            for key, name in names.items()
        ),
    ]


def preparation() -> Rows:
    result = read_results("scale")["preparation"]
    runs = result["runs"]
    first = runs[0]["tokenize_seconds"] + runs[0]["bpe_seconds"]
    return [
        (
            f"Pairs, with {result['workers']} workers",
            "Tokenising",
            "BPE",
            "Ratio of the total",
            "Peak memory",
        ),
        *(
            (
                f"{run['pairs']:,}",
                f"{run['tokenize_seconds']} s",
                f"{run['bpe_seconds']} s",
                f"{(run['tokenize_seconds'] + run['bpe_seconds']) / first:.1f}",
                f"{run['peak_megabytes'] / 1000:.2f} GB",
            )
            for run in runs
        ),
    ]


def full_run() -> Rows:
    scale, speeds = read_results("scale"), read_results("speed")["fairseq"]
    run, rehearsal = scale["preparation"]["runs"][-1], scale["paper-en-zh"]
    times, rate = _CWMT_PAIRS / run["pairs"], speeds["base_target_tokens_per_second"][0]
    weights = rehearsal["transformer_megabytes"] / 1000

    def hours(key: str) -> str:
        return f"{run[key] * times / 3600:.1f}"

    def gigabytes(*keys: str) -> str:
        return f"{sum(run[key] for key in keys) * times / 1000:.1f} GB"

    return [
        ("Step", "Hours on our CPU", "Disk"),
        (
            "Download and tokenise",
            hours("tokenize_seconds"),
            gigabytes("archive_megabytes", "text_megabytes"),
        ),
        ("BPE, for each of two Transformers", hours("bpe_seconds"), gigabytes("ids_megabytes")),
        (
            f"One Transformer's 100,000 updates, at {rate} target tokens a second",
            f"{round(_TOKENS_IN_A_FULL_RUN / rate / 3600, -2):,.0f}",
            f"{2 * _COPIES_IN_A_CHECKPOINT * weights:.1f} GB while it saves its state",
        ),
        ("All the models", "", f"{rehearsal['models_megabytes'] / 1000:.1f} GB"),
    ]


def rehearsals() -> Rows:
    runs = {
        name: run
        for name, run in sorted(read_results("scale").items())
        if name.startswith("paper-")
    }
    return [
        ("Preset", "Stages", "Parallel pairs", "Updates a network", "Minutes on one core"),
        *(
            (f"`{name}`", x["stages"], f"{x['pairs']:,}", x["updates"], x["minutes"])
            for name, x in runs.items()
        ),
    ]


TABLES = (speed, start_up, filtering, engines, preparation, full_run, rehearsals)
