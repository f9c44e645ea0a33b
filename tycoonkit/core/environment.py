"""What `tycoonkit serve` tells its kernels, by environment variable."""

DATA = "TYCOONKIT_DATA"  # the folder in which games are kept
ADDRESS = "TYCOONKIT_ADDRESS"  # where other devices find the server: "http://192.168.1.7:8866"
