#!/usr/bin/env python3
"""Times the benchmark's convolutions in PyTorch, with cudnn.benchmark on, beside the probe's.

Usage: beside_pytorch.py PROBE [LIBCUDNN]

Run it with a Python that has PyTorch. The probe gets the cuDNN that PyTorch has loaded, unless one is named. It prints
a Markdown table, and exits with 1 if the probe is below 0.95 of PyTorch's speed anywhere. With no GPU, PyTorch computes
on the CPU, which only shows that this script works.
"""

import glob
import importlib
import json
import os
import re
import statistics
import subprocess
import sys
import time
from typing import Any, Callable

GOAL = 0.95
# Channels, size, filters, kernel and stride.
LAYERS = {
    "conv1 7x7": (3, 224, 64, 7, 2),
    "conv2 1x1": (64, 56, 256, 1, 1),
    "conv2 3x3": (64, 56, 64, 3, 1),
    "conv3 3x3": (128, 28, 128, 3, 1),
    "conv4 1x1": (1024, 14, 256, 1, 1),
    "conv4 3x3": (256, 14, 256, 3, 1),
    "conv5 3x3": (512, 7, 512, 3, 1),
}
torch = importlib.import_module("torch")
HAS_GPU = torch.cuda.is_available()


def loaded_cudnn() -> str:
    torch.backends.cudnn.version()
    with open("/proc/self/maps") as maps:
        found = re.search(r"/.*/libcudnn\.so[.\d]*$", maps.read(), re.MULTILINE)
    return found.group() if found else sys.exit("PyTorch has loaded no cuDNN. Name one.")


def probe_results(probe: str, cudnn: str) -> list[dict[str, Any]]:
    beside = glob.glob(os.path.join(os.path.dirname(cudnn), "../../*/lib"))
    path = ":".join(filter(None, [os.environ.get("LD_LIBRARY_PATH"), *beside]))
    output = subprocess.check_output([probe, cudnn], text=True, env={**os.environ, "LD_LIBRARY_PATH": path})
    events = [json.loads(line) for line in output.splitlines() if line.startswith("{")]
    failures = [event["message"] for event in events if event["event"] == "failure"]
    results = [event for event in events if event["event"] == "result" and event["gpu"] == 0]
    return results if results and not failures else sys.exit("The probe failed: " + "; ".join(failures))


def work_for(result: dict[str, Any]) -> Callable[[], Any]:
    channels, size, filters, kernel, stride = LAYERS[result["layer"]]
    precision = result["precision"]
    has_tensor_cores = not HAS_GPU or torch.cuda.get_device_capability()[0] >= 7
    layout = torch.channels_last if precision != "FP32" and has_tensor_cores else torch.contiguous_format
    kind = {"FP16": torch.float16, "BF16": torch.bfloat16}.get(precision, torch.float32)
    torch.backends.cudnn.allow_tf32 = precision != "FP32"

    def filled(*shape: int) -> Any:
        return (torch.rand(shape, device="cuda" if HAS_GPU else "cpu") * 2 - 1).to(kind, memory_format=layout)

    x, w = filled(result["batch"], channels, size, size), filled(filters, channels, kernel, kernel)
    how = ([stride] * 2, [kernel // 2] * 2, [1, 1], False, [0, 0], 1)
    y = torch.ops.aten.convolution(x, w, None, *how)
    if abs(2 * y.numel() * w[0].numel() / (result["tflops"] * result["milliseconds"] * 1e9) - 1) > 1e-6:
        sys.exit(f"The probe's {result['layer']} is another layer than this script's.")
    if result["pass"] == "forward":
        return lambda: torch.ops.aten.convolution(x, w, None, *how)
    gradient = filled(*y.shape)
    wanted = [result["pass"] == "backward-data", result["pass"] == "backward-filter", False]
    return lambda: torch.ops.aten.convolution_backward(gradient, x, w, None, *how, wanted)


def milliseconds_of(work: Callable[[], Any]) -> float:
    """By the probe's method: the median of 21 runs between events, after 5 to warm up."""
    if not HAS_GPU:
        start = time.perf_counter()
        work()
        return (time.perf_counter() - start) * 1e3
    events = [torch.cuda.Event(enable_timing=True) for _ in range(22)]
    for _ in range(4):
        work()
    # Python takes longer to queue a small convolution than the GPU to run it, so the GPU waits until all are queued.
    torch.cuda._sleep(20_000_000)
    for event in events:
        work()
        event.record()
    torch.cuda.synchronize()
    return float(statistics.median(start.elapsed_time(end) for start, end in zip(events, events[1:])))


def main(probe: str, cudnn: str = "") -> int:
    torch.backends.cudnn.benchmark = True
    results = probe_results(probe, cudnn or loaded_cudnn())
    print(f"PyTorch {torch.__version__} on {torch.cuda.get_device_name() if HAS_GPU else 'the CPU: no comparison'}\n")
    print("| Layer | Pass | Precision | Probe, ms | PyTorch, ms | Speed ratio |\n|---|---|---|---|---|---|")
    ratios = []
    for result in results:
        ours, theirs = result["milliseconds"], milliseconds_of(work_for(result))
        ratios.append(theirs / ours)
        print(f"| {result['layer']} | {result['pass']} | {result['precision']} | {ours:.3f} | {theirs:.3f} | {ratios[-1]:.2f} |")
    print(f"\nLowest ratio {min(ratios):.2f}, median {statistics.median(ratios):.2f}; the goal is {GOAL}.")
    return int(min(ratios) < GOAL)


sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
