"""All that is printed: worksheets, keys, plans, papers and feedback.

They share one page, templates/paper/page.html, and one stylesheet beside it.
"""
