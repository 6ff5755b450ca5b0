; minimized, reaches 33093b52
!7 = !DISubprogram
