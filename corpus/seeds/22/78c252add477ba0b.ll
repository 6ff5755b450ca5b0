; minimized, reaches 3307a055
source_filename =
