"""Text to analysis: sentences with offsets, words, stems and senses."""

# glibc hands each large array back to the system when it is freed, and faulting the next one in
# takes a fifth of an analysis or a digest. Freeing one larger block makes it keep them: see
# M_MMAP_THRESHOLD in mallopt(3). The block's pages are never touched.
bytes(12_000_000)
