import { CircleAlert, Info, TriangleAlert, X } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { attempt, dismissNotice, noticeStore, type Notice } from '../../editor/shell/notices.ts';
import { taskStore } from '../../editor/shell/tasks.ts';

const SHOWN_MS = 7000;
const LEVEL_ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };

function NoticeCard({ notice }: { readonly notice: Notice }): ReactElement {
  const [isRead, setIsRead] = useState(false);
  useEffect(() => {
    if (notice.lasting || notice.level === 'error' || isRead) return undefined;
    const timer = setTimeout(() => dismissNotice(notice.key), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice, isRead]);
  const Icon = LEVEL_ICONS[notice.level];
  const { action, otherAction, details } = notice;
  const buttons = [action, otherAction].map(
    (each) =>
      each && (
        <button
          key={each.label}
          className="button"
          onClick={() => {
            dismissNotice(notice.key);
            attempt(each.run);
          }}
        >
          {each.label}
        </button>
      ),
  );
  return (
    <div className={`notice ${notice.level}`} role={notice.level === 'error' ? 'alert' : 'status'}>
      <Icon size={16} aria-hidden />
      <div className="grow notice-body">
        <p>{notice.message}</p>
        {details && (
          <details open={details.length <= 3} onClick={() => setIsRead(true)}>
            <summary>Details</summary>
            <ul>
              {details.map((detail, index) => (
                <li key={index}>{detail}</li>
              ))}
            </ul>
          </details>
        )}
        {action && <div className="row notice-actions">{buttons}</div>}
      </div>
      <button
        className="button icon"
        aria-label="Dismiss"
        title="Dismiss"
        onClick={() => dismissNotice(notice.key)}
      >
        <X size={14} aria-hidden />
      </button>
    </div>
  );
}

export function Notices(): ReactElement {
  const { notices } = useStore(noticeStore);
  const { tasks } = useStore(taskStore);
  return (
    <div className="notices" data-react-aria-top-layer>
      {notices.map((notice) => (
        <NoticeCard key={notice.key} notice={notice} />
      ))}
      {tasks.map((task) => (
        <div key={task.id} className="notice task">
          <div className="grow">
            <p className="clip">{task.label}…</p>
            <progress aria-label={task.label} value={task.fraction} />
          </div>
          <button className="button" onClick={task.cancel}>
            Cancel
          </button>
        </div>
      ))}
    </div>
  );
}
