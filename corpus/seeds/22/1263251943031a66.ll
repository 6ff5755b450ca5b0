; minimized, reaches 3307a04c 3307a05c
source_filename  "ole"
